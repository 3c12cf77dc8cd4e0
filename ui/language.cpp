#include "ui/language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>
#include <QTranslator>

namespace atomarium {
namespace {

constexpr const char* catalogueFolder = ":/translations";
constexpr const char* cataloguePrefix = "atomarium_";

void installCatalogue(const QString& name, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(name, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QStringList languageCodes() {
    QStringList codes;
    for (const QFileInfo& file : QDir(catalogueFolder).entryInfoList(QDir::Files, QDir::Name)) {
        codes.append(file.baseName().remove(cataloguePrefix));
    }
    return codes;
}

QString languageName(const QString& code) {
    //: The name of this catalogue's language. Say so in it while it is machine-translated.
    return translatedInto(code, "About this catalogue",
                          QT_TRANSLATE_NOOP("About this catalogue", "English"));
}

QString translatedInto(const QString& code, const char* context, const char* source) {
    QTranslator translator;
    const QString text = translator.load(cataloguePrefix + code, catalogueFolder)
                             ? translator.translate(context, source)
                             : QString();
    return text.isEmpty() ? QString(source) : text;
}

QString savedLanguage() {
    const QString code = QSettings().value("language").toString();
    return languageCodes().contains(code) ? code : QString();
}

void saveLanguage(const QString& code) {
    QSettings().setValue("language", code);
}

QString wantedLanguage() {
    if (QString saved = savedLanguage(); !saved.isEmpty()) {
        return saved;
    }
    // QTranslator's own search would prefer an exact second language to a near first one.
    for (const QString& name : QLocale().uiLanguages()) {
        const QLocale wanted(name);
        for (const QString& code : languageCodes()) {
            const QLocale offered(code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script()) {
                return code;
            }
        }
    }
    return "en";
}

void installLanguage(const QString& code) {
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // English is a translation too, since it has plurals. It goes first, as the fallback.
    installCatalogue(cataloguePrefix + QString("en"), catalogueFolder);
    if (code != "en") {
        installCatalogue("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue(cataloguePrefix + code, catalogueFolder);
    }
}

} // namespace atomarium
