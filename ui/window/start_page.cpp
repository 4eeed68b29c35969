#include "ui/window/start_page.h"

#include <QBoxLayout>
#include <QPushButton>

#include "ui/common/text.h"

namespace rowgate::ui {

namespace {

class CardButton final : public QPushButton {
public:
    CardButton(const QString& title, const QString& description) {
        setAccessibleName(title);
        setAccessibleDescription(description);
        setLayout(createVBox({createHeading(title), createMutedLabel(description), nullptr}, 14));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        setFixedHeight(fontMetrics().lineSpacing() * 4 + 46);
        setCursor(Qt::PointingHandCursor);
    }
};

QPushButton* createLargeButton(const QString& iconName, const QString& text) {
    auto* button = new QPushButton(loadIcon(iconName, StatusColor::Accent), text);
    button->setIconSize({20, 20});
    button->setMinimumSize(button->sizeHint() + QSize(24, 10));
    return button;
}

}  // namespace

StartPage::StartPage(FileController& files) : files_(files) {
    QPushButton* open = createLargeButton("open", tr("Open a table or a suite…"));
    QPushButton* database = createLargeButton("table", tr("Open a database table…"));
    connect(database, &QPushButton::clicked, &files, &FileController::promptForDatabase);
    QPushButton* tour = createLargeButton("run", tr("Take the guided demo"));
    connect(open, &QPushButton::clicked, &files, &FileController::promptToOpen);
    connect(tour, &QPushButton::clicked, this, &StartPage::tourRequested);

    QBoxLayout* title = createHBox(
        {new IconView(52, loadIcon("rowgate")),
         wrapLayout(createVBox({createHeading("Rowgate", 2),
                                createMutedLabel(tr("See which rows fail and why, and block a bad delivery."))}))});
    title->setSpacing(16);
    QBoxLayout* page = createVBox(
        {nullptr, wrapLayout(title), wrapLayout(createHBox({open, database, tour, nullptr})),
         createMutedLabel(tr("Or drop a file here: CSV or other delimited text, Excel, JSON, Parquet or SQLite.")),
         createExampleList(), createRecentList(), nullptr});
    page->setSpacing(16);
    QWidget* content = wrapLayout(page);
    content->setMaximumWidth(fontMetrics().horizontalAdvance('n') * 124);
    QBoxLayout* layout = createHBox({nullptr, content, nullptr}, 20);
    layout->setStretch(1, 100);
    setLayout(layout);
    setFocusProxy(open);
}

QWidget* StartPage::createExampleList() {
    QBoxLayout* cards = createHBox({});
    cards->setSpacing(10);
    for (const Example& example : Example::getAll()) {
        auto* card = new CardButton(example.title, example.description);
        connect(card, &QPushButton::clicked, this, [this, example] { files_.openExample(example); });
        cards->addWidget(card, 1);
    }
    return wrapLayout(createVBox({createHeading(tr("Examples")), wrapLayout(cards)}));
}

QWidget* StartPage::createRecentList() {
    auto* list = new CountList(tr("Recent files"));
    list->setFrameShape(QFrame::StyledPanel);
    list->clearItems(tr("The files that you open are listed here."));
    list->setFixedHeight(fontMetrics().lineSpacing() * 8);
    for (const QString& name : FileController::getRecentFiles()) {
        const Path path = toPath(name);
        const QString directory = fontMetrics().elidedText(
            toQString(isAddress(path) ? Address::parse(path).server : path.parent_path().string()), Qt::ElideLeft, 420);
        QTreeWidgetItem* item =
            list->addItem(toSingleLine(getSourceName(path)), directory, [this, path] { files_.open(path); });
        item->setIcon(0, loadIcon("table", StatusColor::Accent));
        setItemColor(item, 1, StatusColor::Muted);
    }
    return wrapLayout(createVBox({createHeading(tr("Recent files")), list}));
}

}  // namespace rowgate::ui
