#pragma once

#include <QObject>
#include <QTest>

#include <functional>

namespace atomarium {

/// Makes a QtTest class run under the name of its file.
bool registerSuite(const char* file, std::function<QObject*()> make);

/// Runs the suite that the first argument names. The other arguments are QtTest's.
int runSuite(int argc, char** argv);

/// The message of the `Failure` that `action` throws, or "(nothing thrown)".
template <class Failure>
QString messageOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Failure& failure) {
        return failure.what();
    }
    return "(nothing thrown)";
}

QByteArray contentsOf(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);

using CsvRow = QMap<QString, QString>;
QList<CsvRow> readCsv(const QString& path);

} // namespace atomarium

#define ATOMARIUM_SUITE(Class)                                                                     \
    const bool registered##Class = registerSuite(__FILE__, [] { return new Class(); })

/// For a long run of code that shorter tests cover too. It would take minutes under the sanitizer.
#ifdef SANITIZING_ADDRESSES
#define SKIP_UNDER_ASAN() QSKIP("Too long a run for AddressSanitizer.")
#else
#define SKIP_UNDER_ASAN() static_cast<void>(0)
#endif

#define COMPARE_NEAR(actual, expected, tolerance)                                                  \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        const double expectedValue = (expected);                                                   \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                             \
                 qPrintable(QString::asprintf("%s is %.9g, expected %.9g", #actual, actualValue,   \
                                              expectedValue)));                                    \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& wholeText = (text);                                                         \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                 \
    } while (false)
