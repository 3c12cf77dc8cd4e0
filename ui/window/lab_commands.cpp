#include "ui/window/lab_commands.h"

#include "engine/scene/protocol.h"
#include "engine/support/errors.h"
#include "ui/export/lammps_dialog.h"
#include "ui/export/render_dialog.h"
#include "ui/export/trajectory_dialog.h"
#include "ui/player/player_window.h"
#include "ui/sweep/sweep_dialog.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>

namespace atomarium {
namespace {

/// Pauses, and calls back with the scene as it then stands.
void withPausedScene(const MenuTargets& targets, const std::function<void(const Scene&)>& use) {
    targets.document.pause();
    targets.files.withSavedForm([use](const Scene& scene, Version) { use(scene); });
}

QString suggestedName(const MenuTargets& targets) {
    return QFileInfo(targets.files.displayName().replace('/', '-')).completeBaseName().remove('.');
}

} // namespace

void LabCommands::addExports(QMenu* menu, const MenuTargets& targets) {
    const auto render = [targets](const Scene& scene) {
        const SceneView& view = targets.dock.view();
        RenderPlan plan{.scene = scene,
                        .size = view.size(),
                        .darkTheme = isDark(view.palette()),
                        .hardware = targets.document.spareHardware(),
                        .onRecordedDevices = true,
                        .trails = view.trailMemory()};
        plan.scene.speed = targets.document.speed();
        Simulation still(scene.setup, scene.state, plan.hardware.threads);
        (new RenderDialog(plan, pictureDataOf(still), suggestedName(targets), &targets.window))
            ->open();
    };
    addCommand(menu,
               {"render",
                tr("Render a &Picture or Video…"),
                {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                {},
                tr("PNG, SVG, MP4 or GIF, at any size.")},
               [targets, render] { withPausedScene(targets, render); });

    const auto record = [targets](const Scene& scene) {
        const int64_t left = stepsLeftInProtocol(scene.setup, scene.state);
        (new TrajectoryDialog(scene, targets.document.spareHardware(), left > 0 ? left : 1000,
                              suggestedName(targets), &targets.window))
            ->open();
    };
    addCommand(menu,
               {"export-trajectory",
                tr("Export a Tra&jectory…"),
                {},
                {},
                tr("Writes the experiment or a new run as frames, for OVITO, ASE or the player.")},
               [targets, record] { withPausedScene(targets, record); });
}

void LabCommands::addPlaying(QMenu* menu, const MenuTargets& targets) {
    const auto play = [targets](const QString& path) {
        try {
            auto* player = new PlayerWindow(std::make_shared<Trajectory>(localPath(path)),
                                            QFileInfo(path).fileName(), &targets.window);
            player->setAttribute(Qt::WA_DeleteOnClose);
            QObject::connect(player, &PlayerWindow::frameChosen, &targets.files,
                             [targets, player](const OpenedScene& frame, const QString& name) {
                                 targets.files.openUnsaved(frame, name);
                                 player->close();
                             });
            player->show();
        } catch (const Error& error) {
            emit targets.document.failed(tr("Cannot open %1: %2").arg(path, error.what()));
        }
    };
    addCommand(menu,
               {"play-trajectory",
                tr("Play a &Trajectory…"),
                {},
                {},
                tr("Plays extended XYZ, a LAMMPS dump or Shay's stream.")},
               [targets, play] {
                   askForOpenPath(
                       &targets.window, tr("Play a Trajectory"),
                       {tr("Trajectories (*.xyz *.extxyz *.dump *.lammpstrj *.stream *.gz)"),
                        tr("All files (*)")},
                       play);
               });
}

void LabCommands::addExperiments(QMenu* menu, const MenuTargets& targets) {
    const auto sweep = [targets](const Scene& scene) {
        auto* dialog = new SweepDialog(scene, targets.document.spareHardware(), &targets.window);
        QObject::connect(dialog, &SweepDialog::runChosen, &targets.files,
                         [targets](const Scene& start, const QString& name, int64_t steps) {
                             targets.window.activateWindow();
                             targets.files.openUnsaved(
                                 {start, &atomsFormat()}, name,
                                 [targets, steps] { targets.document.run(steps); });
                         });
        dialog->show();
    };
    addCommand(menu,
               {"sweep",
                tr("Swee&p…"),
                {},
                {},
                tr("Runs the scene for many values of a parameter, and charts the results.")},
               [targets, sweep] { withPausedScene(targets, sweep); });
    addCommand(menu,
               {"lammps",
                tr("Run on LA&MMPS…"),
                {},
                {},
                tr("Runs a molecular scene on LAMMPS, or exports its input deck.")},
               [targets] {
                   withPausedScene(targets, [targets](const Scene& scene) {
                       (new LammpsDialog(targets.document, scene, &targets.window))->open();
                   });
               });
}

} // namespace atomarium
