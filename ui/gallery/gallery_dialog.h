#pragma once

#include <QDialog>

class QLabel;
class QLineEdit;

namespace atomarium {

class ExampleGrid;

/// Lets the user browse and search the examples, and choose one.
class GalleryDialog : public QDialog {
    Q_OBJECT

public:
    explicit GalleryDialog(QWidget* parent);

signals:
    void chosen(const QString& source);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeDetails();
    void showDetails();
    void openChosen();

    QLineEdit* search_;
    ExampleGrid* grid_;
    QLabel* picture_;
    QLabel* title_;
    QLabel* credit_;
    QLabel* notes_;
    QPushButton* open_ = nullptr;
};

} // namespace atomarium
