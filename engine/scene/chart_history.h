#pragma once

#include "engine/scene/trace.h"

#include <map>
#include <string>

namespace atomarium {

/// An edit, at the step where it happened.
struct ChartMark {
    double step = 0;
    std::string label;

    friend bool operator==(const ChartMark&, const ChartMark&) = default;
};

/// What the charts show. Its size is bounded however long the run, and copies share storage.
class ChartHistory {
public:
    static constexpr size_t sampleCapacity = ThinnedLog<Sample>::capacity;
    static constexpr size_t markCapacity = 200;

    /// Steps must not fall. A sample for the last one's step replaces it.
    void append(const Sample& sample) { log_.append(sample); }
    void mark(ChartMark mark);

    [[nodiscard]] bool empty() const { return log_.empty(); }
    [[nodiscard]] const Sample& last() const { return log_.last(); }
    [[nodiscard]] std::vector<Sample> samples() const { return log_.rows(); }
    [[nodiscard]] const ThinnedLog<Sample>& log() const { return log_; }
    [[nodiscard]] const std::vector<ChartMark>& marks() const { return marks_; }
    /// What was recorded before `step`.
    [[nodiscard]] ChartHistory before(double step) const;

    /// By `traceName`.
    std::map<std::string, Trace> traces;

    friend bool operator==(const ChartHistory&, const ChartHistory&) = default;

private:
    ThinnedLog<Sample> log_;
    std::vector<ChartMark> marks_;
};

} // namespace atomarium
