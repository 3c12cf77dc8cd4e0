#pragma once

#include "ui/document/document.h"

#include <QGridLayout>
#include <QMenu>
#include <QWidget>

namespace atomarium {

class SettingsForm;

/// One stage: its length and repeats, and a row for each parameter that it sets or ramps.
class StageEditor : public QWidget {
    Q_OBJECT

public:
    explicit StageEditor(Document& document, QWidget* parent = nullptr);

    /// Hides itself if there is no such stage.
    void showStage(size_t index);

private:
    void addRow(const std::string& path, const Value& value, bool ramped);
    QWidget* makeValueControl(const std::string& path, const Value& value, bool ramped);
    void listParameters(QMenu* menu);
    void edit(std::function<void(Stage&)> change);
    void put(const std::string& path, const Value& value, bool ramped);

    Document& document_;
    size_t index_ = 0;
    std::optional<Stage> shown_;
    SettingsForm* plan_;
    QGridLayout* rows_ = new QGridLayout;
};

} // namespace atomarium
