#include "app/commands.h"
#include "app/console.h"
#include "app/experiment_options.h"
#include "app/progress.h"
#include "engine/scene/shots.h"
#include "engine/support/errors.h"
#include "ui/export/recording.h"

#include <QRegularExpression>

namespace atomarium {
namespace {

QSize parseSize(const std::string& text) {
    const auto match =
        QRegularExpression(R"(^(\d{1,9})[xX×](\d{1,9})$)").match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestPictureSide) {
        throw InputError(
            Console::tr("--size is \"{0}\", but must be WIDTHxHEIGHT, each from 1 to {1}."),
            excerpt(text), longestPictureSide);
    }
    return size;
}

void checkOptionsFit(const RenderOptions& options, Medium medium) {
    if (!isMoving(medium) && (options.every || options.seconds || options.framesPerSecond)) {
        throw InputError(Console::tr("--seconds, --fps and --every are for a video, and {0} is a "
                                     "picture."),
                         options.out);
    }
    if (options.loops && !isMoving(medium)) {
        throw InputError(Console::tr("--loop is for a video, and {0} is a picture."), options.out);
    }
    if (options.transparent && isEncoded(medium)) {
        throw InputError(Console::tr("{0} cannot be transparent. Write a sequence such as "
                                     "frame-%05d.png, which video editors read."),
                         options.out);
    }
    if (options.motionBlur > 0 && medium == Medium::Svg) {
        throw InputError(Console::tr("An SVG cannot show motion blur. Write a PNG."));
    }
}

Scene sceneToRender(const RenderOptions& options, QSize size) {
    Scene scene = options.scene.load();
    if (options.edgeToEdge) {
        showEdgeToEdge(scene, size);
    }
    if (!scene.setup.shots.empty() &&
        std::ranges::any_of(options.scene.overrides,
                            [](const std::string& one) { return one.starts_with("camera."); })) {
        scene.setup.shots.clear();
        tell(Remarks{Console::tr("The camera is set, so the scene's shots are left out.")});
    }
    return scene;
}

/// The steps of a video for which no length is given.
int64_t usualVideoSteps(const RenderOptions& options, const Scene& scene, int64_t tenSeconds) {
    const int64_t toLastShot = stepOfLastShot(scene.setup) - scene.state.step;
    return std::max(toLastShot, options.scene.replays
                                    ? stepsLeftInExperiment(scene)
                                    : stepsToMake({}, scene, toLastShot > 0 ? 0 : tenSeconds));
}

RenderPlan planRender(const RenderOptions& options) {
    const QSize size = parseSize(options.size);
    const Medium medium = mediumOf(options.out);
    checkOptionsFit(options, medium);
    const int asked = options.framesPerSecond.value_or(usualFrameRate(medium));
    RenderPlan plan{.scene = sceneToRender(options, size),
                    .medium = medium,
                    .size = size,
                    .steps = options.steps.value_or(0),
                    .framesPerSecond = std::min(asked, highestFrameRate(medium)),
                    .hardware = options.scene.hardware(),
                    .transparent = options.transparent,
                    .loops = options.loops,
                    .motionBlur = options.motionBlur};
    if (options.scene.replays) {
        plan.replayFrom = plan.scene.state.step;
    }
    plan.stepsPerFrame = options.every.value_or(
        stepsPerFrame(plan.scene.setup, plan.scene.speed.value_or(0), plan.framesPerSecond));
    if (isMoving(medium)) {
        if (plan.framesPerSecond < asked) {
            if (options.every) { // The motion keeps the speed that was asked for.
                plan.stepsPerFrame = std::llround(static_cast<double>(*options.every) * asked /
                                                  plan.framesPerSecond);
            }
            tell(Remarks{
                fillIn(Console::tr("Players show a GIF at {0} frames a second at most, so it "
                                   "gets that many, {1} steps apart."),
                       plan.framesPerSecond, plan.stepsPerFrame)});
        }
        const int64_t steps =
            (options.seconds.value_or(10) * plan.framesPerSecond - 1) * plan.stepsPerFrame;
        plan.steps = options.seconds
                         ? steps
                         : options.steps.value_or(usualVideoSteps(options, plan.scene, steps));
    }
    return plan;
}

} // namespace

void renderCommand(const RenderOptions& options) {
    const RenderPlan plan = planRender(options);
    Recording recording(plan, options.out);
    const auto work = [&] {
        for (ProgressLine line = progressInSteps(plan.steps); recording.proceed();) {
            line.show(recording.progressText(), recording.shareDone());
            if (wasInterrupted()) {
                recording.cutShort();
            }
        }
        tell(recording.finish());
    };
    try {
        work();
    } catch (const BlowUp&) {
        if (recording.framesDone() > 0) {
            recording.cutShort(); // The video shows how the run came to grief.
            work();
        }
        throw;
    }
    if (isMoving(plan.medium)) {
        tell(fillIn(Console::tr("{0} steps, {1} frames, {2:.1f} s of video"), recording.stepsDone(),
                    recording.framesDone(),
                    static_cast<double>(recording.framesDone()) / plan.framesPerSecond));
    }
    checkAllStepsDone(recording.stepsDone(), plan.stepsInAll());
}

} // namespace atomarium
