#include "engine/gpu/resident_scene.h"

#include "engine/scene/limits.h"

#include <chrono>

namespace atomarium::gpu {
namespace {

constexpr double secondsPerSubmission = 0.1;
constexpr size_t mostDispatchesPerSubmission = 4096;

Workspace::Sizes sizesFor(const LawProgram& program, const Layout& layout, const LinkTables& links,
                          const SceneTables& tables) {
    const size_t atoms = layout.capacity;
    Workspace::Sizes sizes{};
    const auto set = [&](Store store, size_t words) { sizes[static_cast<size_t>(store)] = words; };
    set(Store::Constants, tables.constants.words().size());
    set(Store::Control, controlWords + layout.memoryWords);
    set(Store::Tables, tables.words.size());
    set(Store::Script, 4 * layout.scriptRow * (layout.mostTicks + 1));
    for (const Store store :
         {Store::Places, Store::Motions, Store::NextPlaces, Store::NextMotions}) {
        set(store, 4 * atoms);
    }
    set(Store::Forces, (tables.hasIngredientForces ? 4 : 2) * atoms);
    set(Store::Cells, 2 * layout.buckets() + layout.buckets() / bucketBlock);
    set(Store::Sorting, 3 * atoms);
    set(Store::Ledger, layout.ledgerWords);
    set(Store::Links, sizeof(LinkRecord) / 4 * links.records.size());
    set(Store::RodWork, rodWorkSize * (links.rods.joints.size() + links.rods.rodCount()));
    set(Store::Scratch, program.scratchWords * atoms);
    return sizes;
}

} // namespace

ResidentScene::ResidentScene(Context& context, const Setup& setup, const State& state, int threads,
                             bool tracksTravel, Profile& profile)
    : context_(context), program_(setup.law->makeProgram(setup)),
      layout_(setup, state, program_, tracksTravel), links_(setup, state),
      tables_(setup, state, program_, layout_, links_),
      workspace_(context, sizesFor(program_, layout_, links_, tables_), profile),
      transfer_(workspace_, layout_, *program_.memory, setup, state, links_, threads),
      passes_(context.shared<Kernels>(), program_, layout_, links_, tables_),
      script_(setup, state, layout_, program_.moveTime), firstStep_(state.step), step_(state.step) {
    workspace_.write(Store::Constants, 0, tables_.constants.words());
    workspace_.write(Store::Tables, 0, std::exchange(tables_.words, {}));
    queue(passes_.start(), 0);
    submit();
}

void ResidentScene::retuneThermostat(const Setup& setup) {
    workspace_.write(Store::Tables, tables_.thermostatTable,
                     thermostatEntry(setup, setup.thermostat, 0));
    stepPasses_.clear();
}

bool ResidentScene::hasRoomFor(size_t steps) const {
    return control_.homes + layout_.mostBirths(steps) <= layout_.capacity ||
           (layout_.capacity == limits::atoms && control_.homes == control_.sorted && steps == 1);
}

bool ResidentScene::needsFreshUpload() const {
    return isRestructured() || !hasRoomFor(1) || step_ - firstStep_ >= mostStepsOfAnUpload;
}

void ResidentScene::advance(int64_t steps, const Setup& setup, const WallGlide& glide) {
    if (stepPasses_.empty()) {
        stepPasses_ = passes_.step(setup);
    }
    size_t ticks =
        std::min({static_cast<size_t>(steps), stepsPerSubmission_, layout_.mostTicks,
                  std::max<size_t>(1, mostDispatchesPerSubmission / stepPasses_.size())});
    while (ticks > 1 && !hasRoomFor(ticks)) {
        ticks /= 2;
    }
    const auto start = std::chrono::steady_clock::now();
    queueScript(ticks, setup, glide);
    if (layout_.hasTurnover) {
        workspace_.write(Store::Control, offsetof(Control, turnoverTick) / 4, std::array{none});
    }
    for (uint32_t tick = 1; tick <= ticks; ++tick) {
        queue(stepPasses_, tick);
    }
    submit(ticks);
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    const double fitting =
        static_cast<double>(ticks) * secondsPerSubmission / std::max(1e-6, took.count());
    stepsPerSubmission_ =
        static_cast<size_t>(std::clamp<double>(fitting, 1, 8.0 * stepsPerSubmission_));
    stepsPerSubmission_ = std::min(stepsPerSubmission_, layout_.mostTicks);
}

void ResidentScene::queue(const Passes::List& passes, uint32_t tick) {
    for (const Pass& pass : passes) {
        workspace_.run(pass, step_ + tick, tick);
    }
}

void ResidentScene::queueScript(size_t ticks, const Setup& setup, const WallGlide& glide) {
    script_.write(
        workspace_.write<Script::Entry>(Store::Script, 0, (ticks + 1) * layout_.scriptRow), step_,
        setup, glide);
}

void ResidentScene::submit(size_t ticks) {
    const auto control = workspace_.read<Control>(Store::Control, 0, 1);
    workspace_.submit();
    control_ = control[0];
    const size_t made = std::min<size_t>(ticks, control_.lastTick);
    step_ += static_cast<int64_t>(made);
    script_.confirm(made);
    if ((control_.faults & blowUpFault) != 0) {
        if (control_.faultyDistance > 0) {
            throw ForceNotFinite(control_.faultyDistance);
        }
        throw BlowUp("");
    }
    if ((control_.faults & strayFault) != 0) {
        throw strayAtomError(layout_.lattice);
    }
    if ((control_.faults & crowdedFault) != 0) {
        throw DeviceError(
            Text::tr("The atoms are too crowded for the GPU. It takes {0} within the "
                     "law's reach of one place, and fewer if many places are crowded."),
            layout_.mostInACell);
    }
    if ((control_.faults & longLoopFault) != 0) {
        throw DeviceError(
            Text::tr("The scene's crowds or rods need longer loops than the device {0} allows."),
            context_.info().name);
    }
}

State ResidentScene::download(const Setup& setup) {
    State state = transfer_.download(setup, control_, step_);
    script_.solids().copyInto(state);
    return state;
}

void ResidentScene::queueMeasurement(const Setup& setup) {
    if (measurePasses_.empty()) {
        measurePasses_ = passes_.measure();
    }
    queueScript(0, setup, {});
    workspace_.zero(Store::Control, controlWords + static_cast<size_t>(Sum::Kinetic) * sumWords,
                    static_cast<size_t>(Sum::Blocked) * sumWords);
    queue(measurePasses_, 0);
}

Totals ResidentScene::measure(const Setup& setup) {
    Totals totals{control_.sorted};
    queueMeasurement(setup);
    const auto words =
        workspace_.read<uint32_t>(Store::Control, controlWords, totals.sums.size() * sumWords);
    workspace_.zero(Store::Control, controlWords, sumWords);
    submit();
    for (size_t sum = 0; sum < totals.sums.size(); ++sum) {
        totals.sums[sum] = valueOfSum(words.subspan(sum * sumWords));
    }
    return totals;
}

double ResidentScene::wallMomentum() {
    const auto words = workspace_.read<uint32_t>(Store::Control, controlWords, sumWords);
    workspace_.submit();
    return valueOfSum(words);
}

void ResidentScene::takeObstacleMomenta(std::span<Vec2> momenta) {
    if (layout_.solids == 0) {
        return;
    }
    const size_t first = controlWords + layout_.firstSolidSum * sumWords;
    const size_t count = 2 * layout_.solids * sumWords;
    const auto words = workspace_.read<uint32_t>(Store::Control, first, count);
    workspace_.zero(Store::Control, first, count);
    workspace_.submit();
    for (size_t i = 0; i < layout_.solids; ++i) {
        momenta[script_.solids().all()[i].obstacle] +=
            {valueOfSum(words.subspan(2 * i * sumWords)),
             valueOfSum(words.subspan((2 * i + 1) * sumWords))};
    }
}

std::vector<float> ResidentScene::energies(const Setup& setup) {
    queueMeasurement(setup);
    const auto byHome = workspace_.read<float>(Store::Sorting, 0, control_.homes);
    submit();
    std::vector<float> energies(control_.sorted);
    for (size_t row = 0; row < energies.size(); ++row) {
        energies[row] = byHome[transfer_.homeOf(row)];
    }
    return energies;
}

std::vector<Vec2> ResidentScene::forces(const Setup& setup, bool withIngredients) {
    const RodTeams& rods = links_.rods;
    const size_t rodCount = withIngredients ? rods.rodCount() : 0;
    rodCount > 0 ? queueMeasurement(setup) : queueScript(0, setup, {});
    queue(passes_.listForces(withIngredients), 0);
    const auto listed = workspace_.read<std::array<float, 2>>(Store::Sorting, 0, control_.homes);
    const auto work = workspace_.read<std::array<float, rodWorkSize>>(
        Store::RodWork, rodWorkSize * rods.joints.size(), rodCount);
    submit();
    std::vector<Vec2> byHome(listed.size());
    std::ranges::transform(listed, byHome.begin(),
                           [](auto force) { return Vec2{force[0], force[1]}; });
    for (size_t rod = 0; rod < rodCount; ++rod) {
        const Vec2 pull{work[rod][wayOf], work[rod][wayOf + 1]};
        byHome[rods.joints[rods.rods[4 * rod]]] += pull;
        byHome[rods.joints[rods.rods[4 * rod + 1]]] -= pull;
    }
    std::vector<Vec2> forces(control_.sorted);
    for (size_t row = 0; row < forces.size(); ++row) {
        forces[row] = byHome[transfer_.homeOf(row)];
    }
    return forces;
}

std::optional<std::vector<Bond>> ResidentScene::bonds() {
    const size_t stride = program_.scratchWords;
    queue(passes_.listBonds(), 0);
    const auto lists = workspace_.read<uint32_t>(Store::Scratch, 0, stride * control_.homes);
    submit();
    Words rowOf(control_.homes);
    for (uint32_t row = 0; row < control_.sorted; ++row) {
        rowOf[transfer_.homeOf(row)] = row;
    }
    std::vector<Bond> bonds;
    for (uint32_t row = 0; row < control_.sorted; ++row) {
        const auto list = lists.subspan(stride * transfer_.homeOf(row), stride);
        if (list[0] >= stride) {
            return std::nullopt;
        }
        for (const uint32_t entry : list.subspan(1, list[0])) {
            bonds.push_back({row, rowOf[entry >> 8U], static_cast<float>(entry & 255U) / 255});
        }
        std::sort(bonds.end() - list[0], bonds.end());
    }
    return bonds;
}

} // namespace atomarium::gpu
