#include "engine/measure/profile.h"

#include "engine/scene/box.h"

#include <numeric>

namespace atomarium {
namespace {

constexpr size_t mostProfileBlocks = 32;
constexpr double blocksInProfileMean = 10;

ProfileBlock mergedBlocks(std::span<const ProfileBlock> blocks) {
    std::vector<CellSums> strips;
    for (const ProfileBlock& block : blocks) {
        addSums(strips, block.strips);
    }
    return {blocks.front().firstStep, blocks.back().lastStep, std::move(strips)};
}

bool hasRoomInLastBlock(std::span<const ProfileBlock> blocks, const Settings& curve, double step) {
    return curve.isSet("steps")
               ? step - blocks.back().firstStep < curve.number("steps") / blocksInProfileMean
               : blocks.back().strips[0].moments < blocks.front().strips[0].moments;
}

std::span<const ProfileBlock> blocksToAverage(std::span<const ProfileBlock> blocks,
                                              const Settings& curve) {
    const double last = blocks.back().lastStep;
    const double from = curve.isSet("steps") ? last - curve.number("steps")
                                             : std::midpoint(blocks.front().firstStep, last);
    while (blocks.size() > 1 &&
           std::midpoint(blocks.front().firstStep, blocks.front().lastStep) <= from) {
        blocks = blocks.subspan(1);
    }
    return blocks;
}

double errorOfStrip(std::span<const ProfileBlock> parts, size_t strip, Profiled quantity) {
    std::vector<double> values;
    for (const ProfileBlock& part : parts) {
        if (const double value = meanOf(part.strips[strip], quantity); isDefined(value)) {
            values.push_back(value);
        }
    }
    if (values.size() < 3) {
        return undefined;
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double scatter = 0;
    for (const double value : values) {
        scatter += (value - mean) * (value - mean);
    }
    return std::sqrt(scatter / (count - 1) / count);
}

} // namespace

CellGrid stripsOf(const Setup& setup, const State& state, bool alongY, size_t count) {
    const Box box(setup.box);
    return {box.boundsOr(box.closed() || state.size() == 0 ? Bounds{{}, {}} : state.bounds()),
            alongY ? 1 : count, alongY ? count : 1};
}

double positionOf(const CellSums& strip, bool alongY) {
    return (alongY ? strip.middleY : strip.middleX) / strip.moments;
}

void recordProfile(std::vector<ProfileBlock>& blocks, const Setup& setup, const State& state,
                   const Settings& curve) {
    const auto step = static_cast<double>(state.step);
    const size_t bins = curve.count("bins");
    if (!blocks.empty() && blocks.back().strips.size() != bins) {
        blocks.clear();
    }
    if (!blocks.empty() && blocks.back().lastStep >= step) {
        return;
    }
    std::string_view of = curve.text("of");
    const ProfileBlock now{step, step,
                           sumOverCells(setup, state, Scope::takeFrom(of),
                                        stripsOf(setup, state, curve.text("along") == "y", bins))};
    if (!blocks.empty() && hasRoomInLastBlock(blocks, curve, step)) {
        blocks.back() = mergedBlocks(std::array{blocks.back(), now});
        return;
    }
    if (blocks.size() >= mostProfileBlocks && curve.isSet("steps")) {
        blocks.erase(blocks.begin());
    } else if (blocks.size() >= mostProfileBlocks) {
        for (size_t i = 0; i < blocks.size() / 2; ++i) {
            blocks[i] = mergedBlocks(std::span(blocks).subspan(2 * i, 2));
        }
        blocks.resize(blocks.size() / 2);
    }
    blocks.push_back(now);
}

std::vector<ProfilePoint> profileOf(std::span<const ProfileBlock> blocks, const Settings& curve) {
    if (blocks.empty()) {
        return {};
    }
    blocks = blocksToAverage(blocks, curve);
    // Few long parts, since neighbouring blocks are not independent.
    std::vector<ProfileBlock> parts(std::min<size_t>(5, blocks.size()));
    for (size_t i = 0; i < parts.size(); ++i) {
        const size_t begin = i * blocks.size() / parts.size();
        parts[i] =
            mergedBlocks(blocks.subspan(begin, (i + 1) * blocks.size() / parts.size() - begin));
    }
    const Column<CellSums> whole = mergedBlocks(parts).strips;
    const auto quantity = curve.choice<Profiled>("profile");
    const bool alongY = curve.text("along") == "y";
    std::vector<ProfilePoint> points(whole.size());
    for (size_t i = 0; i < points.size(); ++i) {
        points[i] = {positionOf(whole[i], alongY), meanOf(whole[i], quantity),
                     errorOfStrip(parts, i, quantity)};
    }
    return points;
}

} // namespace atomarium
