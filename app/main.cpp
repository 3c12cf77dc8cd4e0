#include "app/arguments.h"
#include "app/console.h"
#include "app/interruption.h"
#include "ui/application.h"
#include "ui/fill_rasters.h"

#include <QApplication>

#include <csignal>

namespace atomarium {
namespace {

enum ExitStatus : uint8_t { Done = 0, Failed = 1, BadInput = 2 };

bool hasDisplay() {
    return !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

void doWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Qt complains of a missing runtime folder, which drawing does not use.
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type != QtWarningMsg) {
            tell(text.toStdString());
        }
    });
}

void runProgram(int argc, char** argv) {
    // Qt gets none of the arguments, or it would take ones such as -style for itself.
    int qtArgumentCount = 1;
    // The messages need a translator, and which application is needed is not known before parsing.
    auto application = std::make_unique<QCoreApplication>(qtArgumentCount, argv);
    setUpApplication();
    const Invocation invocation = parseArguments(argc, argv);
    if (invocation.platform == Platform::Display && !hasDisplay()) {
        throw InputError(
            Console::tr("The workbench needs a display, and there is none. All commands "
                        "but play work without one."));
    }
    const auto startGraphics = [&] {
        if (invocation.platform != Platform::Display) {
            doWithoutDisplay();
        }
        application.reset();
        application = std::make_unique<QApplication>(qtArgumentCount, argv);
        setUpApplication();
    };
    if (invocation.platform == Platform::Console) {
        setFontStarter(startGraphics);
    } else {
        startGraphics();
    }
    if (invocation.run) {
        invocation.run();
    }
}

int fail(ExitStatus status, const std::string& message) {
    tell("atomarium: " + message);
    return status;
}

} // namespace
} // namespace atomarium

int main(int argc, char** argv) {
    using namespace atomarium;
    // A closed pipe or a size limit becomes an error with a message, and not a silent death.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
    try {
        runProgram(argc, argv);
        return Done;
    } catch (const Interruption& interruption) {
        tell(interruption.what());
        passInterruptionOn();
        return Failed;
    } catch (const InputError& error) {
        return fail(BadInput, error.what());
    } catch (const std::bad_alloc&) {
        return fail(Failed, Console::tr("There is not enough memory."));
    } catch (const std::exception& error) {
        return fail(Failed, error.what());
    }
}
