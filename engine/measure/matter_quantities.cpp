#include "engine/measure/matter_quantities.h"

#include "engine/measure/defects.h"
#include "engine/measure/order.h"
#include "engine/measure/strain.h"
#include "engine/measure/stress.h"
#include "engine/physics/heading_maths.h"
#include "engine/scene/headings.h"

#include <set>

namespace atomarium {
namespace {

/// Of the subject's atoms that have a value.
double meanOfDefined(const Subject& subject, std::span<const float> values) {
    double sum = 0;
    double count = 0;
    for (const size_t row : subject.rows) {
        if (row < values.size() && isDefined(values[row])) {
            sum += values[row];
            ++count;
        }
    }
    return count > 0 ? sum / count : undefined;
}

Voronoi cellsOfSubject(const Subject& subject) {
    return voronoiOf(subject.simulation.setup(), subject.simulation.state());
}

} // namespace

double meanStress(const Subject& subject) {
    return meanOfDefined(subject,
                         stressesOf(subject.simulation.setup(), subject.simulation.state()));
}

double meanStrain(const Subject& subject) {
    Simulation& simulation = subject.simulation;
    const StrainOrigin* const origin = simulation.strainOrigin();
    return origin
               ? meanOfDefined(subject, strainsOf(simulation.setup(), simulation.state(), *origin))
               : undefined;
}

double defectCount(const Subject& subject) {
    const std::vector<float> counts = neighbourCounts(cellsOfSubject(subject));
    return static_cast<double>(std::ranges::count_if(
        subject.rows, [&](size_t row) { return isDefined(counts[row]) && counts[row] != 6; }));
}

double dislocationCount(const Subject& subject) {
    return static_cast<double>(
        std::ranges::count_if(dislocationsOf(cellsOfSubject(subject)), [&](const auto& pair) {
            return std::ranges::binary_search(subject.rows, size_t{pair[0]});
        }));
}

double grainCount(const Subject& subject) {
    const std::vector<uint32_t> grains = grainsOf(cellsOfSubject(subject));
    std::set<uint32_t> met;
    for (const size_t row : subject.rows) {
        met.insert(grains[row]);
    }
    met.erase(0);
    return static_cast<double>(met.size());
}

double meanCrowding(const Subject& subject) {
    return meanOfDefined(subject,
                         crowdingOf(subject.simulation.setup(), subject.simulation.state()));
}

double alignmentOf(const Subject& subject) {
    const State& state = subject.simulation.state();
    const bool headed = hasHeadings(subject.simulation.setup());
    Vec2 sum;
    for (const size_t row : subject.rows) {
        const Vec2 way = headed ? headingAt(state.angle[row]) : state.velocity(row);
        sum += length(way) > 0 ? way / length(way) : Vec2();
    }
    return subject.rows.empty() ? undefined
                                : length(sum) / static_cast<double>(subject.rows.size());
}

} // namespace atomarium
