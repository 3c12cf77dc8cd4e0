#include "engine/laws/delay_line.h"

#include <fmt/core.h>

namespace atomarium {
namespace {

/// Calls `visit(key, age, coordinate)`.
template <class Visit>
void forEachPastColumn(const Visit& visit) {
    for (size_t age = 1; age <= DelayLine::longest; ++age) {
        visit(fmt::format("past_x{}", age), age, &Vec2::x);
        visit(fmt::format("past_y{}", age), age, &Vec2::y);
    }
}

} // namespace

std::vector<std::string> DelayLine::columns() {
    std::vector<std::string> keys;
    forEachPastColumn([&](const std::string& key, size_t, double Vec2::*) { keys.push_back(key); });
    return keys;
}

void DelayLine::resume(const State& state, bool needed) {
    past_.resize(needed ? state.size() : 0);
    forEachPastColumn([&](const std::string& key, size_t age, double Vec2::* coordinate) {
        const Column<double> column = needed ? state.extra(key) : Column<double>();
        for (size_t row = 0; row < column.size(); ++row) {
            past_[row][placeOf(age)].*coordinate = column[row];
        }
    });
}

void DelayLine::copyInto(State& state) const {
    forEachPastColumn([&](const std::string& key, size_t age, double Vec2::* coordinate) {
        if (past_.empty()) {
            state.extras.erase(key);
            return;
        }
        std::vector<double> column(past_.size());
        for (size_t row = 0; row < column.size(); ++row) {
            column[row] = past_[row][placeOf(age)].*coordinate;
        }
        state.extras[key] = std::move(column);
    });
}

} // namespace atomarium
