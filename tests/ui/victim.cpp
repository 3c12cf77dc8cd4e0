#include "tests/ui/victim.h"

#include "tests/ui/user.h"
#include "ui/document/scene_source.h"

#include <QApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace atomarium {
namespace {

bool autosaveHolds(const State& state) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) +
                      "/recovery");
    return std::ranges::any_of(folder.entryInfoList({"*.atoms"}), [&](const QFileInfo& file) {
        return loadScene(file.filePath().toStdString()).scene.state == state;
    });
}

} // namespace

int workUntilKilled(const QString& moment, const QString& path) {
    QSettings().setValue("autosave_milliseconds", 20);
    User user;
    if (!path.isEmpty()) {
        user.window.start(path);
        user.settle();
    }
    user.document().edit("Add", [](Edit& edit) {
        edit.scene.state.append(std::array{Atom{.position = {-40, 0}}, Atom{.position = {-70, 0}},
                                           Atom{.position = {-100, 0}}});
    });
    user.settle();
    user.waitUntil([&] { return autosaveHolds(user.state()); });
    if (moment == "edit") {
        user.press(Qt::Key_F);
        user.dragThrough({{-40, 0}, {-40, 20}}, {}, /*release=*/false);
    }
    std::puts("ready");
    std::fflush(stdout);
    while (moment == "save") {
        user.press(Qt::CTRL | Qt::Key_S);
    }
    return QApplication::exec();
}

} // namespace atomarium
