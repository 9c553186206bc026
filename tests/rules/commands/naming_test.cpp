#include <gtest/gtest.h>

#include "support/experiments.hpp"
#include "support/item_scenes.hpp"

namespace naiad {
namespace {

using namespace facts;

TEST(Artifacts, OnlyStingAndOrcristComeByNaming) {
    const Fact artifact = item_is('a', [](const Item& item) { return item.artifact != Artifact::none; });
    EXPECT_TRUE(Experiment("name a Sting", "elven dagger").always(artifact, 1));
    EXPECT_TRUE(Experiment("name a Orcrist", "elven broadsword").always(artifact, 1));
    EXPECT_TRUE(Experiment("name b Sting; name a Sting", "elven dagger; elven dagger").always(!artifact, 1));
    EXPECT_TRUE(Experiment("name a Excalibur", "long sword").always(!artifact, 1));
}

TEST(Discoveries, ComeByClassAndHoldArtifacts) {
    Session session = Experiment("read a", "blessed scroll of identify; Sting").session();
    EXPECT_TRUE(session.game().discoveries.artifacts.has(Artifact::sting));
    session.submit({.verb = Verb::list_class});
    EXPECT_EQ(session.question()->options.size(), 2U);
}

TEST(Naming, IsRefusedByAShopkeeper) {
    Session session = Experiment("").monster(east, "peaceful shopkeeper").session();
    session.submit({.verb = Verb::name});
    session.answer({.picks = {{.option = 0}}});
    session.answer({.at = session.game().hero_body().at + east});
    EXPECT_EQ(session.question(), nullptr);
}

}  // namespace
}  // namespace naiad
