#include "engine/scene/law.h"
#include "tests/support/suite.h"
#include "tests/ui/user.h"
#include "ui/language.h"

#include <QMenuBar>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTranslator>
#include <QXmlStreamReader>

#include <map>
#include <mutex>
#include <set>

namespace atomarium {

/// A context and a source text.
using MessageKey = std::pair<QString, QString>;

struct CatalogueEntry {
    bool plural = false;
    bool finished = true;
    QStringList forms;
};

using LinguistCatalogue = std::map<MessageKey, CatalogueEntry>;

namespace {

LinguistCatalogue readLinguistFile(const QString& path) {
    LinguistCatalogue catalogue;
    MessageKey key;
    bool plural = false;
    for (QXmlStreamReader xml(contentsOf(path)); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        const QString tag = xml.name().toString();
        if (tag == "name") {
            key.first = xml.readElementText();
        } else if (tag == "message") {
            plural = xml.attributes().hasAttribute("numerus");
        } else if (tag == "source") {
            key.second = xml.readElementText();
        } else if (tag == "translation") {
            catalogue[key] = {plural, !xml.attributes().hasAttribute("type")};
        }
        if (tag == (plural ? "numerusform" : "translation")) {
            catalogue[key].forms.append(xml.readElementText());
        }
    }
    return catalogue;
}

/// What the program acts on: placeholders, file filters, markup, options and a mnemonic's mark.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression part(
        R"(%L?[n1-9]|\{\{|\}\}|\{[^{}]*\}|[{}]|\(\*[^)]*\)|\[\*\]|</?\w+>|--[a-z-]+|&(?=\w))");
    QStringList parts;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        parts.append(match.captured());
    }
    parts.sort();
    return parts;
}

/// Empty if there is none.
QString faultOf(const QString& source, const CatalogueEntry& entry, qsizetype pluralForms) {
    if (!entry.finished || entry.forms.contains(QString())) {
        return "unfinished";
    }
    if (entry.forms.size() != (entry.plural ? pluralForms : 1)) {
        return "wrong number of plural forms";
    }
    for (const QString& form : entry.forms) {
        if (fixedPartsOf(form) != fixedPartsOf(source)) {
            return "needs " + fixedPartsOf(source).join(' ');
        }
    }
    return {};
}

QStringList clashingMnemonics(const QList<QAction*>& actions) {
    QStringList clashes;
    QMap<QKeySequence, QString> taken;
    for (QAction* action : actions) {
        const QKeySequence key = QKeySequence::mnemonic(action->text());
        if (!key.isEmpty() && taken.contains(key)) {
            clashes.append(taken[key] + " and " + action->text());
        }
        taken[key] = action->text();
        if (const QMenu* menu = QMenu::menuInAction(action)) {
            clashes += clashingMnemonics(menu->actions());
        }
    }
    return clashes;
}

/// Notes what the program asks for, on any thread, and translates nothing.
class LookUpSpy final : public QTranslator {
public:
    [[nodiscard]] bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        const std::scoped_lock lock(mutex_);
        asked_.emplace(context, source);
        return {};
    }

    [[nodiscard]] std::set<MessageKey> asked() const {
        const std::scoped_lock lock(mutex_);
        return asked_;
    }

private:
    mutable std::mutex mutex_;
    mutable std::set<MessageKey> asked_;
};

void addLanguageRows() {
    QTest::addColumn<QString>("code");
    for (const QString& code : languageCodes()) {
        QTest::newRow(qPrintable(code)) << code;
    }
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("sources.ts");
        QCOMPARE(QProcess::execute(SOURCE_ROOT "/translations/update", {path}), 0);
        sources_ = readLinguistFile(path);
        QVERIFY(sources_.contains({"Examples", "A drop freezes"}));
    }

    void cleanup() {
        saveLanguage({});
        installLanguage("en");
    }

    void everyStringIsFoundWhereItIsLookedUp() {
        LookUpSpy spy;
        QCoreApplication::installTranslator(&spy);
        for (const Law* law : allLaws()) {
            const User user(emptyScene(law->name.c_str()));
        }
        QVERIFY(spy.asked().contains({"atomarium::Menus", "&File"}));
        for (const MessageKey& key : spy.asked()) {
            QVERIFY2(key.first.startsWith('Q') || key.second.isEmpty() || sources_.contains(key),
                     qPrintable(key.first + ": " + key.second));
        }
    }

    void aCatalogueIsComplete_data() { addLanguageRows(); }
    void aCatalogueIsComplete() {
        const QFETCH(QString, code);
        const LinguistCatalogue catalogue =
            readLinguistFile(SOURCE_ROOT "/translations/atomarium_" + code + ".ts");
        QStringList faults;
        for (const auto& [key, wanted] : sources_) {
            const auto found = catalogue.find(key);
            const QString fault = found == catalogue.end()
                                      ? "missing"
                                      : faultOf(key.second, found->second, code == "zh_CN" ? 1 : 2);
            if (!fault.isEmpty() && (code != "en" || wanted.plural)) {
                faults.append(fault + ": " + key.second);
            }
        }
        QVERIFY2(faults.isEmpty(),
                 qPrintable("Run translations/update, and translate:\n" + faults.join('\n')));
    }

    void mnemonicsDoNotClash_data() { addLanguageRows(); }
    void mnemonicsDoNotClash() {
        const QFETCH(QString, code);
        installLanguage(code);
        const User user;
        QCOMPARE(clashingMnemonics(user.window.menuBar()->actions()).join("; "), "");
    }

    void theMenuChoosesTheLanguageOfTheNextStart() {
        User user;
        QVERIFY(user.find<QAction>("system-language")->isChecked());
        VERIFY_CONTAINS(user.find<QAction>("language-de")->text(), "maschinell übersetzt");
        user.command("language-de");
        VERIFY_CONTAINS(user.message(), "nächsten Start");

        installLanguage(wantedLanguage());
        User next;
        QCOMPARE(next.find<QAction>("save")->text(), "&Speichern");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
        QVERIFY(next.find<QAction>("language-de")->isChecked());
        next.command("system-language");
        QCOMPARE(wantedLanguage(), "en");
    }

    void aChineseMnemonicShowsOnlyInTheMenu() {
        installLanguage("zh_CN");
        User user;
        const QAction* run = user.find<QAction>("run");
        QCOMPARE(run->text(), "运行(&R)");
        QCOMPARE(run->iconText(), "运行");
        user.command("run");
        QCOMPARE(run->iconText(), "暂停");
    }

private:
    LinguistCatalogue sources_;
};

ATOMARIUM_SUITE(TranslationsTest);

} // namespace atomarium

#include "translations_test.moc"
