#include "ui/application.h"

#include "engine/support/text.h"
#include "ui/language.h"

#include <QGuiApplication>

namespace atomarium {
namespace {

std::string translateForEngine(const char* source) {
    // A nameless species gets this name in files, which scripts need the same in any language.
    if (std::string_view(source) == "Species {0}" &&
        !qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        return source;
    }
    return QCoreApplication::translate("atomarium::Text", source).toStdString();
}

} // namespace

void setUpApplication() {
    QCoreApplication::setOrganizationName("Atomarium");
    QCoreApplication::setApplicationName("Atomarium");
    QCoreApplication::setApplicationVersion(ATOMARIUM_VERSION);
    installLanguage(wantedLanguage());
    Text::setTranslator(translateForEngine);
}

} // namespace atomarium
