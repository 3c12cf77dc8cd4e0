#include "ui/application.h"

#include "engine/support/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace atomarium {

void setUpApplication() {
    QCoreApplication::setOrganizationName("Atomarium");
    QCoreApplication::setApplicationName("Atomarium");
    QCoreApplication::setApplicationVersion(ATOMARIUM_VERSION);
    // English is a translation too, since it has plurals. It goes first, as the fallback.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "atomarium", "_", ":/translations")) {
            QCoreApplication::installTranslator(translator);
        }
    }
    Text::setTranslator([](const char* source) {
        return QCoreApplication::translate("atomarium::Text", source).toStdString();
    });
}

} // namespace atomarium
