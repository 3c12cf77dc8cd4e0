#pragma once

#include "ui/document/gesture.h"
#include "ui/widgets/parameter_editor.h"

#include <QVBoxLayout>

#include <set>

namespace atomarium {

using EditFactory = std::function<EditFunction(const Value&)>;

/// Sends an editor's values to the document, so that a drag or a burst is one history entry.
void bindEditor(ParameterEditor* editor, Document& document, EditFactory editFor);

/// Editors for one Settings of the scene, made from its parameter table and kept up to date.
class SettingsForm : public QWidget {
    Q_OBJECT

public:
    struct Source {
        /// Null while there is nothing to show.
        const Settings* settings = nullptr;
        /// Such as "law." or "species.2.".
        std::string prefix;
    };

    /// Shows the parameters with these `keys`, or with none, all of them.
    SettingsForm(Document& document, std::function<Source(const Setup&)> source,
                 std::vector<std::string> keys = {});

    /// A form for one of the scene's sections, or with no key, for its general parameters.
    static SettingsForm* forSection(Document& document, std::string_view key,
                                    std::vector<std::string> keys = {});

    void setRowHidden(const std::string& key, bool hidden);
    void refresh();

private:
    void rebuild(const ParameterTable& table);

    Document& document_;
    std::function<Source(const Setup&)> source_;
    std::vector<std::string> keys_;
    std::set<std::string> hidden_;
    const ParameterTable* table_ = nullptr;
    QList<ParameterEditor*> editors_;
    QVBoxLayout* rows_;
};

} // namespace atomarium
