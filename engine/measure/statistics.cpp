#include "engine/measure/statistics.h"

#include "engine/support/maths.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace atomarium {

namespace {

struct StraightLine {
    double intercept = 0;
    double slope = 0;
    /// The sum of the squared misses.
    double misfit = 0;
};

StraightLine fitLine(std::span<const Vec2> points) {
    Vec2 mean;
    for (const Vec2 point : points) {
        mean += point / static_cast<double>(points.size());
    }
    double xx = 0;
    double xy = 0;
    for (const Vec2 point : points) {
        xx += (point.x - mean.x) * (point.x - mean.x);
        xy += (point.x - mean.x) * (point.y - mean.y);
    }
    StraightLine line{mean.y - xy / xx * mean.x, xy / xx};
    for (const Vec2 point : points) {
        line.misfit += maths::pow(point.y - line.intercept - line.slope * point.x, 2);
    }
    return line;
}

SpanMean meanOfSpan(std::span<const Tally> parts, bool ofVariance) {
    SpanMean mean{static_cast<size_t>(parts.front().stage)};
    double count = 0;
    for (const Tally& part : parts) {
        count += part.count;
    }
    double meanY = 0;
    for (const Tally& part : parts) {
        mean.x += part.meanX * part.count / count;
        meanY += part.meanY * part.count / count;
    }
    const auto valueOf = [&](const Tally& part) {
        return ofVariance ? part.scatter / part.count + maths::pow(part.meanY - meanY, 2)
                          : part.meanY;
    };
    for (const Tally& part : parts) {
        mean.y += valueOf(part) * part.count / count;
    }
    double squares = 0;
    for (const Tally& part : parts) {
        squares += maths::pow(valueOf(part) - mean.y, 2) * part.count / count;
    }
    mean.error =
        parts.size() > 1 ? std::sqrt(squares / static_cast<double>(parts.size() - 1)) : undefined;
    return mean;
}

} // namespace

void addTo(Tally& tally, const Reading& reading) {
    if (!isDefined(reading.x) || !isDefined(reading.y)) {
        return;
    }
    // Welford's update, which loses no digits to a large mean.
    const double off = reading.y - tally.meanY;
    ++tally.count;
    tally.lastStep = reading.step;
    tally.meanX += (reading.x - tally.meanX) / tally.count;
    tally.meanY += off / tally.count;
    tally.scatter += off * (reading.y - tally.meanY);
}

std::vector<SpanMean> spanMeans(std::span<const Tally> tallies, double settling, bool ofVariance) {
    std::vector<Tally> settled;
    std::ranges::copy_if(tallies, std::back_inserter(settled), [&](const Tally& tally) {
        return tally.count > 0 && tally.part >= std::round(settling * Tally::perSpan);
    });
    std::vector<SpanMean> means;
    for (auto begin = settled.begin(), end = begin; begin != settled.end(); begin = end) {
        end = std::find_if(begin, settled.end(),
                           [&](const Tally& tally) { return tally.spanBegin != begin->spanBegin; });
        means.push_back(meanOfSpan({begin, end}, ofVariance));
    }
    return means;
}

double meanOver(std::span<const Vec2> points) {
    double area = 0;
    for (size_t i = 1; i < points.size(); ++i) {
        area += (points[i].x - points[i - 1].x) * (points[i].y + points[i - 1].y) / 2;
    }
    return points.size() > 1 ? area / (points.back().x - points.front().x) : undefined;
}

double slopeOf(std::span<const Vec2> points) {
    return points.size() > 1 ? fitLine(points).slope : undefined;
}

std::optional<Decay> fitDecay(std::span<const Vec2> points) {
    constexpr size_t leastPoints = 6;
    if (points.size() < leastPoints) {
        return std::nullopt;
    }
    const double span = points.back().x - points.front().x;
    // For a given time the fit is linear, so only that is searched for, on ever finer grids.
    std::vector<Vec2> bent(points.begin(), points.end());
    StraightLine best{.misfit = infinity};
    double time = span / 10;
    for (int round = 0; round < 8; ++round) {
        const double middle = time;
        for (int i = -10; i <= 10; ++i) {
            const double tried = middle * maths::exp(0.6 * i / maths::pow(8, round));
            std::ranges::transform(points, bent.begin(), [&](Vec2 point) {
                return Vec2{maths::exp((points.front().x - point.x) / tried), point.y};
            });
            if (const StraightLine line = fitLine(bent); line.misfit < best.misfit) {
                best = line;
                time = tried;
            }
        }
    }
    const bool bends = best.misfit < 0.5 * fitLine(points).misfit && time < 30 * span;
    return bends ? std::optional(Decay{best.intercept, best.slope, time}) : std::nullopt;
}

} // namespace atomarium
