#include "tests/fuzz/reader_check.h"
#include "tests/support/suite.h"

#include <QDir>

namespace atomarium {

class FuzzInputsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeptInputIsReadOrRefused_data() {
        QTest::addColumn<QString>("format");
        QTest::addColumn<QByteArray>("bytes");
        for (const Format* format : allFormats()) {
            const QDir folder(QString::fromStdString(TEST_DATA "/fuzz/" + format->name));
            const QStringList names = folder.entryList(QDir::Files);
            QVERIFY2(!names.isEmpty(), qPrintable(folder.path() + " needs an input."));
            for (const QString& name : names) {
                QTest::addRow("%s/%s", format->name.c_str(), qPrintable(name))
                    << format->name.c_str() << contentsOf(folder.filePath(name));
            }
        }
    }

    void everyKeptInputIsReadOrRefused() {
        QFETCH(const QString, format);
        QFETCH(const QByteArray, bytes);
        const Format& reader = readerNamed(format.toStdString());
        // Each shorter start stands for a file that is cut short.
        for (qsizetype size = 0; size <= bytes.size(); ++size) {
            QCOMPARE(messageOf<std::exception>(
                         [&] { checkReader(reader, bytes.first(size).toStdString()); }),
                     "(nothing thrown)");
        }
    }
};

ATOMARIUM_SUITE(FuzzInputsTest);

} // namespace atomarium

#include "fuzz_inputs_test.moc"
