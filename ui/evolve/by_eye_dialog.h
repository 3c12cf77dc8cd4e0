#pragma once

#include "ui/document/document.h"

#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QSlider>

namespace atomarium {

class WorldGrid;

/// A grid of live variants of the rules. The user picks favourites, breeds them, and adopts one.
class ByEyeDialog : public QDialog {
    Q_OBJECT

public:
    ByEyeDialog(Document& document, QWidget* parent);

private:
    struct Generation {
        std::vector<Setup> rules;
        std::vector<size_t> picked;
    };

    QLayout* makeControls();
    [[nodiscard]] std::vector<size_t> picked() const;
    void breed(const std::vector<Setup>& parents);
    void rollStrangers();
    void showGeneration();
    void enableButtons();
    void adopt(size_t index);

    Document& document_;
    Scene trial_;
    std::vector<Generation> generations_;
    WorldGrid* grid_;
    uint64_t worldsShown_ = 0;
    QLabel* generation_ = new QLabel;
    QSlider* mutation_ = new QSlider(Qt::Horizontal);
    QPushButton* back_ = nullptr;
    QPushButton* breed_ = nullptr;
    QPushButton* adopt_ = nullptr;
};

} // namespace atomarium
