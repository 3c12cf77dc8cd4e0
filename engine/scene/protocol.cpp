#include "engine/scene/protocol.h"

#include "engine/scene/barostat.h"
#include "engine/scene/key_path.h"
#include "engine/scene/limits.h"
#include "engine/support/errors.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace atomarium {

namespace {

/// A smooth ramp changes its value this often, since each change restarts the law.
constexpr int64_t risesInARamp = 1000;

std::set<std::string> drivenPaths(const Setup& setup) {
    std::set<std::string> paths;
    for (const Stage& stage : setup.protocol) {
        for (const auto& entry : stage.set) {
            paths.insert(entry.first);
        }
        for (const auto& entry : stage.ramp) {
            paths.insert(entry.first);
        }
    }
    return paths;
}

void appendSpans(std::vector<StageSpan>& schedule, const Setup& setup, size_t index) {
    const Settings& plan = setup.protocol[index].plan;
    const auto steps = static_cast<int64_t>(plan.number("steps"));
    const auto stairs = std::clamp<int64_t>(static_cast<int64_t>(plan.number("stairs")), 1, steps);
    const int64_t begin = schedule.empty()
                              ? static_cast<int64_t>(setup.general.number("protocol_start"))
                              : schedule.back().end;
    if (schedule.size() + static_cast<size_t>(stairs) > limits::stageSpans) {
        throw InputError(
            Text::tr("A protocol has at most {0} stages, with each round and each stair counted."),
            limits::stageSpans);
    }
    for (int64_t stair = 0; stair < stairs; ++stair) {
        schedule.push_back({index, begin + steps * stair / stairs,
                            begin + steps * (stair + 1) / stairs, static_cast<size_t>(stair)});
    }
}

int64_t riseLength(const StageSpan& span) {
    return std::max<int64_t>(1, (span.end - span.begin) / risesInARamp);
}

bool isSmooth(const Stage& stage) {
    return !stage.ramp.empty() && stage.plan.count("stairs") == 0;
}

/// How far a stage's ramps have come in the step from `step`, from 0 to 1.
double rampShare(const Stage& stage, const StageSpan& span, int64_t step) {
    if (isSmooth(stage)) {
        const int64_t rise = riseLength(span);
        const int64_t reached = ((step - span.begin) / rise + 1) * rise;
        return std::min(1.0,
                        static_cast<double>(reached) / static_cast<double>(span.end - span.begin));
    }
    const size_t stairs = std::min(stage.plan.count("stairs"), stage.plan.count("steps"));
    return stairs > 1 ? static_cast<double>(span.stair) / static_cast<double>(stairs - 1) : 1;
}

/// A copy that costs the same however many stages there are.
Setup withoutStages(Setup& setup) {
    std::vector<Stage> stages = std::exchange(setup.protocol, {});
    Setup copy = setup;
    setup.protocol = std::move(stages);
    return copy;
}

} // namespace

/// Takes a Setup through the spans of its protocol, in order.
class ProtocolWalk {
public:
    explicit ProtocolWalk(Setup& setup) : setup_(setup) {
        for (const auto& origin : std::exchange(setup.protocolOrigins, {})) {
            setValueAt(setup, origin.first, origin.second);
        }
    }

    /// Gives the Setup the values for the step from `step`, or for the span's last if that is
    /// later.
    void enter(const StageSpan& span, int64_t step) {
        const Stage& stage = setup_.protocol[span.stage];
        if (std::exchange(enteredAt_, span.begin) != span.begin && span.stair == 0) {
            begin(stage);
        }
        const double share = rampShare(stage, span, std::min(step, span.end - 1));
        for (const auto& ramp : stage.ramp) {
            const double value = std::lerp(rampStarts_[ramp.first], ramp.second, share);
            setValueAt(setup_, ramp.first,
                       parameterAt(setup_, ramp.first).isWhole() ? std::round(value) : value);
        }
        glideIn(span).resize(setup_.box, std::min(step + 1, span.end));
    }

    /// For the span that was entered last.
    [[nodiscard]] WallGlide glideIn(const StageSpan& span) const {
        const Stage& stage = setup_.protocol[span.stage];
        const auto wayOf = [&](const char* path) -> std::optional<WallGlide::Way> {
            if (stage.ramp.contains(path) && isSmooth(stage) && glides(setup_, path)) {
                return WallGlide::Way{rampStarts_.at(path), stage.ramp.at(path)};
            }
            return std::nullopt;
        };
        return {wayOf("box.width"), wayOf("box.height"), span.begin, span.end};
    }

private:
    void remember(const std::string& path) {
        setup_.protocolOrigins.try_emplace(path, valueAt(setup_, path));
    }

    void begin(const Stage& stage) {
        for (const auto& entry : stage.set) {
            remember(entry.first);
        }
        for (const auto& ramp : stage.ramp) {
            remember(ramp.first);
        }
        for (const auto& entry : stage.set) {
            setValueAt(setup_, entry.first, entry.second);
        }
        for (const auto& ramp : stage.ramp) {
            const auto start = numberAt(setup_, ramp.first);
            if (!start) {
                throw InputError(Text::tr("{0} has no number to ramp from."), excerpt(ramp.first));
            }
            rampStarts_[ramp.first] = *start;
        }
    }

    Setup& setup_;
    std::map<std::string, double> rampStarts_;
    int64_t enteredAt_ = -1;
};

std::vector<StageSpan> scheduleOf(const Setup& setup) {
    std::vector<StageSpan> schedule;
    for (size_t last = 0; last < setup.protocol.size() && setup.general.flag("protocol_on");
         ++last) {
        const Settings& plan = setup.protocol[last].plan;
        appendSpans(schedule, setup, last);
        for (size_t round = 1; round < plan.count("repeat"); ++round) {
            for (size_t i = last + 1 - std::min(plan.count("repeat_stages"), last + 1); i <= last;
                 ++i) {
                appendSpans(schedule, setup, i);
            }
        }
    }
    return schedule;
}

const StageSpan* spanAt(const std::vector<StageSpan>& schedule, int64_t step) {
    const auto span = std::ranges::upper_bound(schedule, step, {}, &StageSpan::end);
    return span != schedule.end() && span->begin <= step ? &*span : nullptr;
}

int64_t stepsLeftInProtocol(const Setup& setup, const State& state) {
    const std::vector<StageSpan> schedule = scheduleOf(setup);
    return schedule.empty() ? 0 : std::max<int64_t>(0, schedule.back().end - state.step);
}

ProtocolRun::ProtocolRun(Setup setup, int64_t step)
    : setup_(std::move(setup)), schedule_(scheduleOf(setup_)) {
    if (!setup_.general.flag("protocol_on")) {
        setup_.protocolOrigins.clear();
    }
    walk_ = std::make_unique<ProtocolWalk>(setup_);
    moveTo(step);
}

ProtocolRun::~ProtocolRun() = default;

void ProtocolRun::moveTo(int64_t step) {
    for (; span_ < schedule_.size() && schedule_[span_].begin <= step; ++span_) {
        walk_->enter(schedule_[span_], step);
        if (step < schedule_[span_].end) {
            break;
        }
    }
    step_ = step;
    inSpan_ = span_ < schedule_.size() && schedule_[span_].begin <= step;
}

Setup ProtocolRun::parameters() {
    return withoutStages(setup_);
}

WallGlide ProtocolRun::wallGlide() const {
    if (!inSpan_) {
        return {};
    }
    WallGlide glide = walk_->glideIn(schedule_[span_]);
    glide.riseEnd = nextChange(step_);
    if (const Stage& stage = setup_.protocol[schedule_[span_].stage]; isSmooth(stage)) {
        std::ranges::transform(stage.ramp, std::back_inserter(glide.ramped),
                               [](const auto& ramp) { return ramp.first; });
    }
    return glide;
}

void ProtocolRun::resizeBox(Vec2 size) {
    setup_.box.set("width", size.x);
    setup_.box.set("height", size.y);
}

int64_t ProtocolRun::nextChange(int64_t step) const {
    const StageSpan* const span = spanAt(schedule_, step);
    if (!span) {
        return !schedule_.empty() && step < schedule_.front().begin ? schedule_.front().begin
                                                                    : INT64_MAX;
    }
    const int64_t rise = riseLength(*span);
    return isSmooth(setup_.protocol[span->stage])
               ? std::min(span->end, step + rise - (step - span->begin) % rise)
               : span->end;
}

Setup setupAt(Setup setup, int64_t step) {
    return ProtocolRun(std::move(setup), step).setup();
}

Setup setupAfter(const Setup& setup, const State& state) {
    return withBoxOf(setupAfter(setup, state.step), state);
}

void forEachSpan(const Setup& setup,
                 FunctionRef<void(const StageSpan&, const Setup&, const Setup&)> visit) {
    Setup last = setup;
    ProtocolWalk walk(last);
    for (const StageSpan& span : scheduleOf(setup)) {
        walk.enter(span, span.begin);
        const Setup first = withoutStages(last);
        walk.enter(span, span.end);
        visit(span, first, last);
    }
}

void validateProtocol(const Setup& setup) {
    if (setup.protocol.empty() && setup.protocolOrigins.empty()) {
        return;
    }
    for (const std::string& path : drivenPaths(setup)) {
        if (setup.law->typed && (path == "law.energy" || path == "law.force")) {
            throw InputError(Text::tr("A protocol cannot change the formula itself. Let it change "
                                      "one of the formula's parameters."));
        }
    }
    Setup trial = setup;
    ProtocolWalk walk(trial);
    int64_t begin = 0;
    for (size_t i = 0; i < setup.protocol.size(); ++i) {
        try {
            if (setup.protocol[i].plan.count("repeat_stages") > i + 1) {
                throw InputError(Text::tr("repeat_stages must be at most {0}."), i + 1);
            }
            const Settings& plan = setup.protocol[i].plan;
            const auto steps = static_cast<int64_t>(plan.number("steps"));
            const size_t stairs = std::clamp<size_t>(plan.count("stairs"), 1, plan.count("steps"));
            walk.enter({i, begin, begin + steps}, begin);
            validate(trial);
            walk.enter({i, begin, begin + steps, stairs - 1}, begin + steps);
            validate(trial);
            begin += steps;
        } catch (const InputError& error) {
            throw InputError("protocol.{0}: {1}", i, error.what());
        }
    }
    const std::set<std::string> driven = drivenPaths(setup);
    for (const std::string& path : driven) {
        if (const auto part = driven.lower_bound(path + ".");
            part != driven.end() && part->starts_with(path + ".")) {
            throw InputError(
                Text::tr("The protocol changes both {0} and {1}. Change the whole or its parts."),
                path, *part);
        }
        if ((path == "box.width" || path == "box.height") &&
            (hasBarostat(setup) || driven.contains("barostat.pressure"))) {
            throw InputError(Text::tr("The protocol changes {0}, which the barostat does too. Let "
                                      "it change barostat.pressure instead."),
                             path);
        }
        if (path.starts_with("protocol")) {
            throw InputError(Text::tr("A protocol cannot change itself, as {0} would."),
                             excerpt(path));
        }
    }
    trial.general.set("protocol_on", true);
    scheduleOf(trial); // For its limit.
}

void editProtocol(Scene& scene, FunctionRef<void(std::vector<Stage>&)> change) {
    Setup& setup = scene.setup;
    const Settings box = setup.box;
    const bool wasEmpty = setup.protocol.empty();
    change(setup.protocol);
    // A parameter that it lets go of keeps its present value.
    const std::set<std::string> driven = drivenPaths(setup);
    std::erase_if(setup.protocolOrigins,
                  [&](const auto& origin) { return !driven.contains(origin.first); });
    if (wasEmpty) {
        switchProtocol(scene, true);
    }
    validateProtocol(setup);
    setup = setupAfter(setup, scene.state.step);
    followBox(scene.state, box, setup.box);
    if (driven.contains("box.width") || driven.contains("box.height")) {
        scene.state.scaledBox.reset();
    }
}

void switchProtocol(Scene& scene, bool on) {
    scene.setup.protocolOrigins.clear();
    scene.setup.general.set("protocol_on", on);
    scene.setup.general.set("protocol_start", static_cast<double>(scene.state.step));
}

bool isDriven(const Setup& setup, const std::string& path) {
    return std::ranges::any_of(setup.protocolOrigins, [&](const auto& origin) {
        return (origin.first + ".").starts_with(path + ".") || path.starts_with(origin.first + ".");
    });
}

void yieldToEdit(Scene& scene) {
    if (scene.setup.protocolOrigins.empty() ||
        setupAfter(scene.setup, scene.state.step) == scene.setup) {
        return;
    }
    if (stepsLeftInProtocol(scene.setup, scene.state) > 0) {
        throw InputError(Text::tr("The protocol sets that for now. Switch it off to take over."));
    }
    switchProtocol(scene, false);
}

void checkRemovable(const Setup& setup, std::string_view list, size_t index) {
    for (const std::string& path : drivenPaths(setup)) {
        const std::vector<std::string_view> words = splitAtAny(path, ".");
        const bool inList = words.size() > 1 && words[0] == list &&
                            parseNumber(words[1]) >= static_cast<double>(index);
        if (inList ||
            (list == "species" && words.size() >= 4 && words[0] == "law" && words[1] != "ranges")) {
            throw InputError(Text::tr("The protocol changes {0}, which would then mean something "
                                      "else. Take that change out of it first."),
                             path);
        }
    }
}

} // namespace atomarium
