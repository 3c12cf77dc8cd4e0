#include "app/commands.h"
#include "app/console.h"
#include "app/progress.h"
#include "engine/experiments/evolution.h"
#include "engine/support/errors.h"

namespace atomarium {

void evolveCommand(const EvolveOptions& options) {
    const Format& format = outputFormat(options.out, options.format);
    checkOutputPath("--log", options.log, {options.out, options.scene.source});
    Scene scene = options.scene.load();
    const Goal goal = goalFrom(options.goal, scene.setup);
    Evolution evolution(scene, {&goal, options.population, options.steps, options.scene.hardware(),
                                options.starts.value_or(usualStarts)});

    // Opened now, so that a bad path fails before the work and not after it.
    OutputFile out(options.out);
    std::optional<OutputFile> log;
    if (!options.log.empty()) {
        log.emplace(options.log);
    }
    std::string rows = "generation,best,mean\n";

    const InterruptionWatch interruption;
    ProgressLine line;
    const auto report = [&](double share) {
        const int done = evolution.generations();
        line.show(done == 0 ? fillIn(Console::tr("Generation 1 of {0}"), options.generations)
                            : fillIn(Console::tr("Generation {0} of {1}, best {2:.4g}"), done + 1,
                                     options.generations, evolution.best().fitness.value()),
                  (done + share) / options.generations);
    };
    const auto cell = [](double value) {
        return isDefined(value) ? fmt::format("{:.10g}", value) : "";
    };
    while (evolution.generations() < options.generations &&
           evolution.advance(interruption.token(), report)) {
        rows += fmt::format("{},{},{}\n", evolution.generations(),
                            cell(evolution.best().fitness.value()), cell(evolution.meanFitness()));
    }
    line.clear();
    if (evolution.generations() == 0) {
        throw Error(Console::tr(
            "Interrupted before the first generation was judged, so nothing was written."));
    }

    if (!isDefined(evolution.best().fitness.value())) {
        throw Error(
            Console::tr("Every candidate blew up, or had no value of {0}. Nothing was written."),
            goal.name);
    }

    scene.setup = evolution.best().setup;
    attemptAll({[&] {
                    tell(format.write(scene, out));
                    out.commit();
                },
                [&] {
                    if (log) {
                        log->write(rows);
                        log->commit();
                    }
                }});
    tell(fillIn(Console::tr("{0} of {1} generations, best fitness {2:.4g}"),
                evolution.generations(), options.generations, evolution.best().fitness.value()));
    if (evolution.generations() < options.generations) {
        throw Interruption(Console::tr("Interrupted. The outputs hold the best so far."));
    }
}

} // namespace atomarium
