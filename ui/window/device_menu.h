#pragma once

#include "ui/document/document.h"
#include "ui/widgets/background.h"
#include "ui/widgets/notice_bar.h"

#include <QActionGroup>
#include <QMenu>

namespace atomarium {

/// Chooses the device that makes the steps, and remembers it. It offers a graphics card to a large,
/// slow scene, and the CPU when the card has failed.
class DeviceMenu : public QMenu {
    Q_OBJECT

public:
    DeviceMenu(Document& document, NoticeBar& messages, QWidget* parent);

    /// It is called with `gpus()` once the drivers are loaded, which the window does not wait for.
    void setGpus(std::vector<GpuInfo> gpus);

private:
    void addChoice(const QString& id, const QString& text, Device device);
    void choose(Device device);
    void showChoice();
    void offerGpuIfSlow();
    /// Says once why the CPU makes the steps, though a card is chosen.
    void explainStandIn();

    Document& document_;
    NoticeBar& messages_;
    QActionGroup choices_{this};
    std::vector<GpuInfo> gpus_;
    std::string standInRemark_;
    bool mayOffer_ = false;
    Background background_;
};

} // namespace atomarium
