#pragma once

#include "engine/experiments/atlas.h"
#include "ui/document/document.h"
#include "ui/widgets/job_dialog.h"

#include <QCheckBox>
#include <QSpinBox>

namespace atomarium {

class WorldGrid;

/// Searches for an atlas in the background, and shows it as a map of running worlds. The workbench
/// stays usable beside it, so that one world after another can be adopted.
class AtlasDialog : public JobDialog {
    Q_OBJECT

public:
    AtlasDialog(Document& document, QWidget* parent);

private:
    /// One search, as far as it has come.
    struct Map {
        Atlas::Plan plan;
        uint32_t seed = 0;
        bool scatters = false;
        std::vector<Atlas::World> worlds;
        Atlas::Tally tally;
        /// The trial whose world was adopted last.
        std::optional<size_t> adopted;
    };

    QWidget* makePlan();
    void start() override;
    /// Around the rules of `like`, if there are any.
    void search(const std::optional<Setup>& like);
    void searchLike(size_t place);
    void finish();
    void goBack();
    void makeTiles();
    void showMap();
    void adopt(size_t place);
    [[nodiscard]] std::optional<size_t> adoptedPlace() const;

    Document& document_;
    /// As it was when the dialog opened.
    Scene scene_;
    QSpinBox* count_ = nullptr;
    QSpinBox* trials_ = nullptr;
    QSpinBox* steps_ = nullptr;
    QSpinBox* seed_ = nullptr;
    QCheckBox* scatter_ = new QCheckBox;
    WorldGrid* grid_;
    QPushButton* back_ = nullptr;
    QPushButton* more_ = nullptr;
    /// The last is on show.
    std::vector<Map> maps_;
    /// What to search around once the present search has stopped.
    std::optional<Setup> nextLike_;
};

} // namespace atomarium
