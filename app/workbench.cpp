#include "app/commands.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QFile>

namespace atomarium {

void workbenchCommand(const std::string& source) {
    MainWindow window;
    window.show();
    window.start(QFile::decodeName(source.c_str()));
    QApplication::exec();
}

} // namespace atomarium
