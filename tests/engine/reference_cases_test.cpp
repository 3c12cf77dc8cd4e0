#include "tests/support/reference_cases.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace atomarium {

class ReferenceCasesTest : public QObject {
    Q_OBJECT

private slots:
    void matchOtherPrograms_data() {
        QTest::addColumn<CsvRow>("reference");
        for (const CsvRow& row : readCsv(TEST_DATA "/cases/index.csv")) {
            QTest::newRow(qPrintable(row["name"])) << row;
        }
    }

    void matchOtherPrograms() {
        QFETCH(const CsvRow, reference);
        forEachInstructionSet([&] { checkReferenceCase(reference, referenceScene(reference)); });
    }

    void coverEveryLaw() {
        // No other program has these as they are here. The oracle and closed forms cover them.
        // The formula law takes the cases of the laws that it can spell, in its own suite.
        const QStringList ownOnly{"formula", "soft-discs", "movers", "free",
                                  "hunar",   "primordial", "vicsek"};
        const QList<CsvRow> cases = readCsv(TEST_DATA "/cases/index.csv");
        for (const Law* law : allLaws()) {
            QVERIFY2(ownOnly.contains(law->name.c_str()) ||
                         std::ranges::any_of(cases,
                                             [&](const CsvRow& row) {
                                                 return row["name"].startsWith(law->name.c_str());
                                             }),
                     law->name.c_str());
        }
    }
};

ATOMARIUM_SUITE(ReferenceCasesTest);

} // namespace atomarium

#include "reference_cases_test.moc"
