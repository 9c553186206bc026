#include "session/save/footage.hpp"

#include "base/text.hpp"
#include "session/save/field_reader.hpp"
#include "session/save/field_writer.hpp"
#include "session/save/reel.hpp"

namespace naiad {
namespace {

/// The camera searches its palettes from end to end, so it begins a new reel when they have grown this large.
constexpr std::size_t full_palette = 2000;
constexpr std::size_t largest_palette = 100'000;
constexpr std::size_t longest_list = 10'000;

std::uint32_t number_of_square(Point at) { return static_cast<std::uint32_t>(square_number(at)); }

/// Writes one picture, and brings the reel up to it.
class Exposure {
public:
    explicit Exposure(Reel& reel) : reel_(reel), before_(reel.still) {}

    void add_view(const View& view) {
        add_map(view.map);
        Still& still = reel_.still = {view.status, number_of_square(view.hero)};
        still.pack = places_of(view.pack);
        still.underfoot = places_of(view.underfoot);
        for (const Sighting& monster : view.monsters)
            still.monsters.insert(still.monsters.end(), {number_of_square(monster.at), place_of(monster.name)});
    }

    void add_moment(const Moment& moment) {
        add_effects(moment.effects);
        if (const auto* message = std::get_if<Message>(&moment.event)) {
            cut_.message = place_of(message->text);
            add_effects(message->glimpses);
        } else {
            cut_.motion = std::get<Motion>(moment.event);
        }
    }

    void add_prompt(const std::string& prompt) {
        if (!prompt.empty()) cut_.prompt = place_of(prompt);
    }

    void write_to(FieldWriter& writer) const {
        writer.write_briefly(cut_);
        writer.write_briefly(reel_.still, before_);
    }

private:
    template <class Value>
    static std::uint32_t place_in(std::vector<Value>& palette, std::vector<Value>& additions, const Value& value) {
        const auto place = static_cast<std::uint32_t>(std::ranges::find(palette, value) - palette.begin());
        if (place == palette.size()) palette.push_back(additions.emplace_back(value));
        return place;
    }
    std::uint32_t place_of(const std::string& text) { return place_in(reel_.texts, cut_.texts, text); }
    std::uint32_t place_of(const Cell& cell) { return place_in(reel_.cells, cut_.cells, StoredCell{cell}); }

    Numbers places_of(std::span<const PackEntry> items) {
        Numbers places;
        for (const PackEntry& item : items)
            places.push_back(
                place_in(reel_.items, cut_.items, {item.letter, item.item_class, item.text, item.beatitude}));
        return places;
    }

    void add_map(const Grid<Cell>& map) {
        const auto& squares = map.squares;
        for (std::uint32_t done = 0, first = 0; first < squares.size(); ++first) {
            if (first < done || squares[first] == reel_.map.squares[first]) continue;
            std::uint32_t end = first + 1;
            while (end < squares.size() && squares[end] == squares[first] && squares[end] != reel_.map.squares[end])
                ++end;
            cut_.map.insert(cut_.map.end(), {first - done, end - first, place_of(squares[first])});
            done = end;
        }
        reel_.map = map;
    }

    void add_effects(std::span<const Glimpse> effects) {
        for (const Glimpse& effect : effects) {
            const std::uint32_t cell = place_of(Cell{.symbol = effect.symbol,
                                                     .colour = effect.colour,
                                                     .shown = effect.what == Glimpsed::item ? Shown::item : Shown{},
                                                     .look = effect.look,
                                                     .species = effect.species});
            cut_.effects.insert(cut_.effects.end(), {number_of_square(effect.at), cell});
        }
    }

    Reel& reel_;
    Still before_;
    Cut cut_;
};

void require_sound(bool condition) {
    if (!condition) throw SaveError("its pictures are garbled");
}

template <class Value>
const Value& entry_at(const std::vector<Value>& palette, std::uint32_t place) {
    require_sound(place < palette.size());
    return palette[place];
}

Point square_numbered(std::uint32_t number) {
    require_sound(number < map_width * map_height);
    return {static_cast<int>(number % map_width), static_cast<int>(number / map_width)};
}

void for_each_pair(const Numbers& numbers, const auto& visit) {
    require_sound(numbers.size() % 2 == 0 && numbers.size() <= longest_list);
    for (std::size_t index = 0; index < numbers.size(); index += 2)
        visit(square_numbered(numbers[index]), numbers[index + 1]);
}

/// Whatever a file holds goes to a terminal, so nothing in it may be a control character.
void extend_palettes(Reel& reel, const Cut& cut) {
    constexpr std::size_t longest_text = 1000;
    require_sound(reel.palette_size() + cut.cells.size() + cut.items.size() + cut.texts.size() <= largest_palette);
    for (const StoredCell& cell : cut.cells) {
        require_sound(cell.symbol >= ' ' && cell.symbol <= '~');
        reel.cells.push_back(cell);
    }
    for (const StoredItem& item : cut.items) reel.items.emplace_back(item).text = printable(item.text, longest_text);
    for (const std::string& text : cut.texts) reel.texts.push_back(printable(text, longest_text));
}

void change_map(Grid<Cell>& map, const Reel& reel, const Numbers& runs) {
    require_sound(runs.size() % 3 == 0);
    std::span<Cell> rest = map.squares;
    for (std::size_t index = 0; index < runs.size(); index += 3) {
        const std::uint32_t skipped = runs[index];
        const std::uint32_t length = runs[index + 1];
        require_sound(skipped <= rest.size() && length <= rest.size() - skipped);
        std::ranges::fill(rest.subspan(skipped, length), entry_at(reel.cells, runs[index + 2]));
        rest = rest.subspan(skipped + length);
    }
}

std::vector<PackEntry> items_at(const Reel& reel, const Numbers& places) {
    require_sound(places.size() <= longest_list);
    std::vector<PackEntry> items;
    for (const std::uint32_t place : places) {
        const StoredItem& item = entry_at(reel.items, place);
        items.push_back(
            {.letter = item.letter, .item_class = item.item_class, .text = item.text, .beatitude = item.beatitude});
    }
    return items;
}

/// Screens multiply and add to these.
Status within_bounds(Status status) {
    constexpr int largest_figure = 9'999'999;
    for (int* figure : {&status.hit_points, &status.max_hit_points, &status.power, &status.max_power, &status.turn})
        *figure = std::clamp(*figure, -largest_figure, largest_figure);
    return status;
}

}  // namespace

Camera::Camera() = default;
Camera::Camera(Camera&& other) noexcept = default;
Camera& Camera::operator=(Camera&& other) noexcept = default;
Camera::~Camera() = default;

std::string Camera::film(std::span<const Moment> moments, const View& view, const std::string& prompt) {
    const bool afresh = !reel_ || inputs_ == inputs_in_a_reel || reel_->palette_size() >= full_palette;
    if (afresh) reel_ = std::make_unique<Reel>();
    inputs_ = afresh ? 1 : inputs_ + 1;

    FieldWriter writer;
    writer.write(afresh);
    for (const Moment& moment : moments) {
        Exposure exposure(*reel_);
        exposure.add_view(moment.view ? *moment.view : view);
        exposure.add_moment(moment);
        exposure.write_to(writer);
    }
    Exposure last(*reel_);
    last.add_view(view);
    last.add_prompt(prompt);
    last.write_to(writer);
    return writer.bytes();
}

bool begins_reel(std::string_view footage) {
    FieldWriter mark;
    mark.write(true);
    return footage.starts_with(mark.bytes());
}

Projector::Projector() : reel_(std::make_unique<Reel>()) {}
Projector::Projector(Projector&& other) noexcept = default;
Projector& Projector::operator=(Projector&& other) noexcept = default;
Projector::~Projector() = default;

std::size_t Projector::show(std::string_view footage, std::size_t offset) {
    FieldReader reader(footage.substr(offset));
    bool afresh = false;
    if (offset == 0) reader.read(afresh);
    if (afresh) *reel_ = {};
    Reel& reel = *reel_;
    Cut cut;
    reader.read(cut);
    reader.read(reel.still);
    extend_palettes(reel, cut);
    change_map(reel.map, reel, cut.map);

    view_.map = reel.map;
    view_.hero = square_numbered(reel.still.hero);
    view_.status = within_bounds(reel.still.status);
    view_.pack = items_at(reel, reel.still.pack);
    view_.underfoot = items_at(reel, reel.still.underfoot);
    view_.monsters.clear();
    for_each_pair(reel.still.monsters, [&](Point at, std::uint32_t name) {
        view_.monsters.push_back({.at = at, .name = entry_at(reel.texts, name), .species = reel.map[at].species});
    });
    effects_.clear();
    for_each_pair(cut.effects, [&](Point at, std::uint32_t place) {
        const Cell& cell = entry_at(reel.cells, place);
        effects_.push_back({.at = at,
                            .symbol = cell.symbol,
                            .colour = cell.colour,
                            .what = cell.shown == Shown::item ? Glimpsed::item : Glimpsed::mark,
                            .species = cell.species,
                            .look = cell.look});
    });
    motion_ = cut.motion;
    message_ = cut.message ? entry_at(reel.texts, *cut.message) : "";
    prompt_ = cut.prompt ? entry_at(reel.texts, *cut.prompt) : "";
    return footage.size() - reader.rest().size();
}

}  // namespace naiad
