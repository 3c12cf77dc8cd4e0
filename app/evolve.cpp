#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
#include "engine/experiments/evolution.h"
#include "engine/support/errors.h"

#include <thread>

namespace atomarium {

void evolveCommand(const EvolveOptions& options) {
    const Format& format = outputFormat(options.out, options.format);
    checkLogPath(options.log, {options.out, options.scene.source});
    Scene scene = options.scene.load();
    Evolution evolution(scene, {&goalNamed(options.goal), options.population, options.steps,
                                options.scene.threadCount()});

    // Opened now, so that a bad path fails before the work and not after it.
    OutputFile out(options.out);
    std::optional<OutputFile> log;
    if (!options.log.empty()) {
        log.emplace(options.log).write("generation,best,mean\n");
    }

    std::stop_source stop;
    catchInterruptions();
    // A signal handler may only set a flag, so a thread passes it on.
    const std::jthread watcher([&stop](const std::stop_token& done) {
        while (!done.stop_requested() && !wasInterrupted()) {
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        }
        stop.request_stop();
    });
    for (StatusText status;
         evolution.generations() < options.generations && evolution.advance(stop.get_token());) {
        const double best = evolution.best().fitness.value();
        if (log) {
            log->write(fmt::format("{},{:.10g},{:.10g}\n", evolution.generations(), best,
                                   evolution.meanFitness()));
        }
        status.show(fillIn(Console::tr("Generation {0} of {1}, best {2:.4g}"),
                           evolution.generations(), options.generations, best));
    }
    if (evolution.generations() == 0) {
        throw Error(Console::tr(
            "Interrupted before the first generation was judged, so nothing was written."));
    }

    scene.setup = evolution.best().setup;
    tell(format.write(scene, out));
    out.commit();
    if (log) {
        log->commit();
    }
    tell(fillIn(Console::tr("{0} of {1} generations, best fitness {2:.4g}"),
                evolution.generations(), options.generations, evolution.best().fitness.value()));
}

} // namespace atomarium
