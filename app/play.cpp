#include "app/commands.h"
#include "app/console.h"
#include "engine/support/errors.h"
#include "ui/document/scene_source.h"
#include "ui/player/player_window.h"
#include "ui/window/main_window.h"
#include "ui/window/theme.h"

#include <QApplication>
#include <QFileInfo>

#include <unistd.h>

namespace atomarium {
namespace {

std::shared_ptr<Trajectory> openTrajectory(const std::string& path) {
    if (path == "-" && isatty(STDIN_FILENO) != 0) {
        throw InputError(Console::tr("Standard input is a terminal. Send frames to it, as in: "
                                     "atomarium molecule < in.txt | atomarium play -"));
    }
    try {
        auto trajectory = std::make_shared<Trajectory>(path);
        // A file that is no trajectory needs no window. A pipe may take its time.
        std::error_code ignored;
        while (path != "-" && !std::filesystem::is_fifo(path, ignored) &&
               trajectory->frames() == 0 && trajectory->readMore()) {
        }
        if (trajectory->frames() > 0) {
            std::ignore = trajectory->frame(0);
        }
        return trajectory;
    } catch (const InputError& error) {
        throw InputError("{0}: {1}", path, error.what());
    }
}

} // namespace

void playCommand(const std::string& path, const std::string& look) {
    const std::optional<Scene> model =
        look.empty() ? std::nullopt : std::optional(loadScene(look).scene);
    applyTheme(savedTheme());
    std::optional<MainWindow> workbench;
    PlayerWindow player(openTrajectory(path),
                        path == "-" ? QString::fromStdString(Console::tr("Standard input"))
                                    : QFileInfo(QFile::decodeName(path.c_str())).fileName());
    QObject::connect(&player, &PlayerWindow::frameChosen, &player,
                     [&workbench](const OpenedScene& frame, const QString& name) {
                         if (!workbench || !workbench->isVisible()) {
                             workbench.emplace().show();
                         }
                         workbench->files().openUnsaved(frame, name);
                         workbench->activateWindow();
                     });
    if (model) {
        player.setLook(*model);
    }
    player.show();
    QApplication::exec();
}

} // namespace atomarium
