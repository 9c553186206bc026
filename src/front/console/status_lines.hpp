// The lines under the map.
#pragma once

#include "front/console/canvas.hpp"
#include "player/options/options.hpp"
#include "protocol/view.hpp"

namespace naiad {

/// Which figures have changed lately, and which way.
class StatusTrends {
public:
    void note(const Status& status, int turns_to_last);
    int of(StatusField field) const { return fields_[field].trend; }

private:
    struct Record {
        std::optional<int> value;
        int trend = 0;
        int until = 0;
    };
    EnumArray<StatusField, Record> fields_;
};

Colour health_colour(const Status& status);
/// Hunger, burden and the rest, as far as they are worth a word.
std::vector<std::string> troubles_of(const Status& status);

/// Both lines with every field, as plain text. The number of the turn is left out, since it alone changes all the time.
struct StatusTexts {
    std::string first;
    std::string before_turn;
    std::string after_turn;
};

StatusTexts status_texts(const Status& status);

void draw_status(Canvas& canvas, const Status& status, const Options& options, const StatusTrends& trends = {});

}  // namespace naiad
