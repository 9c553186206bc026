// What was seen after an input, as a replay keeps it. No rule is needed to show it again.
//
// Each picture is stored as its differences from the one before. A reel is a run of inputs that begins with a whole
// picture, so a viewer can jump to it, and in which each look of a square, item and text is spelt out only once.
#pragma once

#include <span>

#include "protocol/moment.hpp"

namespace naiad {

struct Reel;

class Camera {
public:
    static constexpr int inputs_in_a_reel = 1000;

    Camera();
    Camera(Camera&& other) noexcept;
    Camera& operator=(Camera&& other) noexcept;
    Camera(const Camera&) = delete;
    Camera& operator=(const Camera&) = delete;
    ~Camera();

    /// The footage of one input: its moments, and then the view and the prompt at which the game waited.
    std::string film(std::span<const Moment> moments, const View& view, const std::string& prompt);

private:
    std::unique_ptr<Reel> reel_;
    int inputs_ = 0;  // in this reel
};

/// Whether a projector needs no earlier footage to show this.
bool begins_reel(std::string_view footage);

class Projector {
public:
    Projector();
    Projector(Projector&& other) noexcept;
    Projector& operator=(Projector&& other) noexcept;
    Projector(const Projector&) = delete;
    Projector& operator=(const Projector&) = delete;
    ~Projector();

    /// Shows the picture that begins at `offset`, and returns where the next does. Throws `SaveError`.
    std::size_t show(std::string_view footage, std::size_t offset);

    /// As far as a screen shows it: the map, the status, the pack, the monsters and what is underfoot.
    const View& view() const { return view_; }
    const std::vector<Glimpse>& effects() const { return effects_; }
    std::optional<Motion> motion() const { return motion_; }
    /// Empty if this picture has none.
    const std::string& message() const { return message_; }
    const std::string& prompt() const { return prompt_; }

private:
    std::unique_ptr<Reel> reel_;
    View view_;
    std::vector<Glimpse> effects_;
    std::optional<Motion> motion_;
    std::string message_;
    std::string prompt_;
};

}  // namespace naiad
