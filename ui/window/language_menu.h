#pragma once

#include "ui/widgets/notice_bar.h"

#include <QMenu>

namespace atomarium {

/// Chooses the language of the next start, since parameter tables keep their labels.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(NoticeBar& messages, QWidget* parent);
};

} // namespace atomarium
