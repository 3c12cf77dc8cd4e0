#pragma once

#include "engine/scene/controls.h"
#include "ui/document/document.h"
#include "ui/widgets/parameter_editor.h"

#include <QVBoxLayout>

#include <list>

namespace atomarium {

/// The scene's controls, each with the teacher's label and range.
class ControlList : public QWidget {
    Q_OBJECT

public:
    /// `teachersPart` makes what goes under the control with this number. Students get none.
    explicit ControlList(Document& document, std::function<QWidget*(size_t)> teachersPart = {});
    ~ControlList() override;

private:
    struct Row {
        size_t control;
        /// The editor refers to its parameter.
        ControlField field;
        ParameterEditor* editor = nullptr;
    };

    void followControls();
    void makeEditor(Row& row);
    void refresh();

    Document& document_;
    std::function<QWidget*(size_t)> teachersPart_;
    std::vector<Settings> shown_;
    std::list<Row> rows_;
    std::vector<QWidget*> parts_;
    QVBoxLayout* column_ = new QVBoxLayout(this);
};

} // namespace atomarium
