#pragma once

#include "ui/document/document.h"

#include <QCheckBox>
#include <QLabel>
#include <QWidget>

namespace atomarium {

class SettingsForm;

/// The head of the item page for an obstacle or a zone: what it does to atoms, and its readings.
class ApparatusSection : public QWidget {
    Q_OBJECT

public:
    /// `rest` is the form for all other values, whose rows for an obstacle's role it hides.
    ApparatusSection(Document& document, SettingsForm* rest, QWidget* parent = nullptr);

private:
    [[nodiscard]] const Settings* obstacle() const;
    void refresh();
    void listSpecies();
    void storePasses();
    void showReadings();

    Document& document_;
    SettingsForm* rest_;
    SettingsForm* role_;
    QLabel* readings_;
    QWidget* passes_ = new QWidget;
    QList<QCheckBox*> species_;
};

} // namespace atomarium
