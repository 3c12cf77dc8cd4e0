#include "ui/application.h"

#include "engine/support/text.h"
#include "ui/fill_rasters.h"
#include "ui/language.h"

#include <QCoreApplication>

namespace atomarium {
namespace {

std::string translateForEngine(const char* source) {
    return QCoreApplication::translate("atomarium::Text", source).toStdString();
}

} // namespace

void setUpApplication() {
    QCoreApplication::setOrganizationName("Atomarium");
    QCoreApplication::setApplicationName("Atomarium");
    QCoreApplication::setApplicationVersion(ATOMARIUM_VERSION);
    installLanguage(wantedLanguage());
    Text::setTranslator(translateForEngine);
    setRasterMakers(qtRasterMakers());
}

} // namespace atomarium
