#include "front/conversation/conversation.hpp"

#include <gmock/gmock.h>

#include <fmt/format.h>
#include <naiad/simulator.hpp>
#include "front/agent/environment.hpp"
#include "support/sessions.hpp"

namespace naiad {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr std::string_view sink_scene = "here = 'sink'\nhero.carrying = 'ring of conflict'";

std::string words_from(Conversation& conversation) {
    std::vector<Message> messages;
    conversation.take_messages(messages);
    std::string text;
    for (const Message& message : messages) text += message.text + "\n";
    return text;
}

TEST(Conversation, TellsEachThingOnceAndItsScribeFirst) {
    Options options;
    std::vector<std::size_t> kept;
    Conversation conversation(session_of("here = 'fountain'"), options,
                              [&](const Session& /*session*/, const JournalEntry& /*entry*/, auto moments) {
                                  kept.push_back(moments.size());
                                  return kept.size() == 1 ? "No room." : "";
                              });
    conversation.take_news();
    conversation.submit({.verb = Verb::look_here});
    EXPECT_THAT(words_from(conversation), testing::AllOf(HasSubstr("fountain"), testing::EndsWith("No room.\n")));
    EXPECT_FALSE(conversation.has_news());
    EXPECT_EQ(kept.size(), 1);
    EXPECT_GT(kept.front(), 0);
}

TEST(Conversation, GivesTheStandingAnswersOfAPersonOnly) {
    Options options{.paranoid_confirmation = ""};
    Conversation with_person(session_of(""), options, {});
    Conversation with_program(session_of(""));
    for (Conversation* conversation : {&with_person, &with_program}) conversation->submit({.verb = Verb::pray});
    EXPECT_TRUE(with_person.give_standing_answer());
    EXPECT_EQ(with_person.session().question(), nullptr);
    EXPECT_FALSE(with_program.give_standing_answer());
}

TEST(Conversation, NamesWhatIsSolvedOnce) {
    Options options{.extra_warnings = false};
    Conversation conversation(session_of(sink_scene), options, {});
    EXPECT_TRUE(conversation.pass_on_preferences());
    conversation.submit({.verb = Verb::drop, .item = 'a'});
    while (conversation.give_standing_answer()) continue;
    EXPECT_TRUE(conversation.name_what_is_solved());
    EXPECT_FALSE(conversation.name_what_is_solved());
    EXPECT_THAT(words_from(conversation), HasSubstr(R"(is "conflict".)"));
}

std::string text_after_the_sink(std::string_view options) {
    const Simulator first(1, fmt::format("options = [{}]\n[scene]\n{}", options, sink_scene));
    Simulator game = Simulator::load(first.save());
    game.press("da\033");
    return game.text();
}

TEST(Conversation, NamesWhatIsSolvedForAProgramUnlessItsOptionsSayNo) {
    EXPECT_THAT(text_after_the_sink(""), HasSubstr(R"(is "conflict".)"));
    EXPECT_THAT(text_after_the_sink("'!notebook'"), Not(HasSubstr("Notebook")));
}

TEST(Conversation, AddsToTheArraysOnlyOnRequest) {
    for (const bool wanted : {false, true}) {
        const std::string setup = fmt::format("options = [{}]\n[scene]\n{}", wanted ? "'notebook'" : "", sink_scene);
        const Assignment assignment{.recipe = read_recipe(parse_document(setup, "game")), .skipping = Skipping::modes};
        BasicArrays arrays;
        Environment environment(assignment, arrays.pointers());
        environment.reset(1);
        environment.step('d');
        environment.step('a');
        EXPECT_EQ(std::string(arrays.message.begin(), arrays.message.end()).find("Notebook") != std::string::npos,
                  wanted);
    }
}

}  // namespace
}  // namespace naiad
