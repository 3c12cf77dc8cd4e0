#pragma once

#include <QStringList>

namespace atomarium {

/// The codes of the catalogues that are built in, such as "de" and "zh_CN".
QStringList languageCodes();

/// In the language itself, and saying so if it is machine-translated.
QString languageName(const QString& code);

/// `source` in another language than the present one.
QString translatedInto(const QString& code, const char* context, const char* source);

/// The user's choice. It is empty if the language follows the system.
QString savedLanguage();
void saveLanguage(const QString& code);

/// The user's choice, or else the first of the system's languages that has a catalogue.
QString wantedLanguage();

/// Translates from now on, Qt's own words too. What has been translated already stays as it is.
void installLanguage(const QString& code);

} // namespace atomarium
