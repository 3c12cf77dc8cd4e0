#include "ui/window/language_menu.h"

#include "ui/language.h"
#include "ui/widgets/controls.h"

#include <QActionGroup>

namespace atomarium {

LanguageMenu::LanguageMenu(NoticeBar& messages, QWidget* parent) : QMenu(tr("Lan&guage"), parent) {
    auto* choices = new QActionGroup(this);
    const auto addChoice = [&](const QString& id, const QString& text, const QString& code) {
        QAction* action = addCommand(this, {qPrintable(id), text}, [&messages, code] {
            saveLanguage(code);
            // In the new language, since the user may not read the present one.
            messages.announce(
                NoticeBar::Tone::Note,
                translatedInto(wantedLanguage(), staticMetaObject.className(),
                               QT_TR_NOOP("The language changes when Atomarium next starts.")));
        });
        choices->addAction(action)->setCheckable(true);
        action->setChecked(code == savedLanguage());
    };
    addChoice("system-language", tr("&System Language"), {});
    addSeparator();
    for (const QString& code : languageCodes()) {
        addChoice("language-" + code, languageName(code), code);
    }
}

} // namespace atomarium
