#include "ui/window/device_menu.h"

#include "ui/widgets/controls.h"

#include <QSettings>

namespace atomarium {
namespace {

/// By name, since numbers change when a card is added. Empty is the CPU.
constexpr const char* deviceKey = "run/device";
constexpr const char* offeredKey = "run/gpu-offered";

/// A smaller scene would leave most of a card idle.
constexpr size_t leastAtomsForAnOffer = 20'000;
/// What counts as slow in a scene that runs flat out.
constexpr double briskStepsPerSecond = 200;

} // namespace

DeviceMenu::DeviceMenu(Document& document, NoticeBar& messages, QWidget* parent)
    : QMenu(tr("Run O&n"), parent), document_(document), messages_(messages) {
    addChoice("device-cpu", tr("&CPU"), {});
    showChoice();
    background_.start(
        [this]() -> Background::Then {
            return [this, found = std::vector(gpus().begin(), gpus().end())] { setGpus(found); };
        },
        [](const QString&) {});
    connect(&document, &Document::frameChanged, this, [this] {
        showChoice();
        offerGpuIfSlow();
        explainStandIn();
    });
    connect(&document, &Document::deviceFailed, this, [this](const QString& why) {
        messages_.announce(NoticeBar::Tone::Failure, why,
                           {{"use-cpu", tr("Run on the CPU"), [this] {
                                 choose({});
                                 document_.run();
                             }}});
    });
}

void DeviceMenu::setGpus(std::vector<GpuInfo> gpus) {
    gpus_ = std::move(gpus);
    qDeleteAll(actions().mid(1));
    for (size_t i = 0; i < gpus_.size(); ++i) {
        addChoice(QString("device-%1").arg(i),
                  QString::fromStdString(gpus_[i].label()).replace('&', "&&"), i);
    }
    if (gpus_.empty()) {
        addAction(tr("No graphics card with a Vulkan driver was found"))->setEnabled(false);
    }
    const QSettings settings;
    const auto remembered = std::ranges::find(
        gpus_, settings.value(deviceKey).toString().toStdString(), &GpuInfo::name);
    if (remembered != gpus_.end()) {
        document_.setDevice(remembered - gpus_.begin());
    }
    mayOffer_ = !gpus_.empty() && !gpus_.front().software && !settings.value(offeredKey).toBool();
}

void DeviceMenu::addChoice(const QString& id, const QString& text, Device device) {
    QAction* action = addCommand(this, {qPrintable(id), text}, [this, device] { choose(device); });
    choices_.addAction(action)->setCheckable(true);
}

void DeviceMenu::choose(Device device) {
    QSettings().setValue(deviceKey, QString::fromStdString(device ? gpus_[*device].name : ""));
    document_.setDevice(device);
}

void DeviceMenu::showChoice() {
    const Device device = document_.frame().device;
    if (QAction* action =
            choices_.actions().value(device ? static_cast<qsizetype>(*device) + 1 : 0)) {
        action->setChecked(true);
    }
}

void DeviceMenu::explainStandIn() {
    const Frame& frame = document_.frame();
    if (!frame.running) {
        return;
    }
    const std::string remark =
        frame.device ? standInRemark(frame.scene.setup, frame.scene.state) : std::string();
    if (std::exchange(standInRemark_, remark) != remark && !remark.empty()) {
        messages_.announce(NoticeBar::Tone::Note, qt(remark));
    }
}

void DeviceMenu::offerGpuIfSlow() {
    const Frame& frame = document_.frame();
    const double wanted = document_.speed() > 0 ? document_.speed() : briskStepsPerSecond;
    if (!mayOffer_ || frame.device || frame.scene.state.size() < leastAtomsForAnOffer ||
        frame.stepsPerSecond == 0 || frame.stepsPerSecond > wanted / 2 ||
        !messages_.text().isEmpty() || !frame.scene.setup.reactions.empty()) {
        return;
    }
    mayOffer_ = false;
    QSettings().setValue(offeredKey, true);
    messages_.announce(NoticeBar::Tone::Note,
                       tr("This large scene may run faster on your graphics card, %1. You can "
                          "switch at any time under Run ▸ Run On.")
                           .arg(QString::fromStdString(gpus_.front().name)),
                       {{"use-gpu", tr("Run on the Graphics Card"), [this] { choose(0); }}});
}

} // namespace atomarium
