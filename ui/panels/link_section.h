#pragma once

#include "ui/document/document.h"
#include "ui/widgets/parameter_editor.h"

#include <QLabel>
#include <QWidget>

namespace atomarium {

/// The values of the links between the selected atoms. It is blank while there are none.
class LinkSection : public QWidget {
    Q_OBJECT

public:
    explicit LinkSection(Document& document, QWidget* parent = nullptr);

private:
    void refresh();

    Document& document_;
    QLabel* heading_;
    QLabel* stretch_;
    std::vector<ParameterEditor*> editors_;
};

} // namespace atomarium
