#include "ui/window/tour.h"

#include <algorithm>

namespace rowgate::ui {

Tour::Tour(EditorContext& context, FileController& files, MainView& view, NoticeBar& notices)
    : context_(context), files_(files), view_(view), notices_(notices) {}

void Tour::start() {
    files_.openExample(Example::getAll().front(), [this] { showStep(0); });
}

void Tour::inspectTest(std::string_view kind) {
    const std::vector<Test>& tests = context_.document.getSuite().tests;
    if (const auto match = std::ranges::find(tests, kind, &Test::kind); match != tests.end())
        context_.selection.inspectItem(SuiteItem::fromTest(*match));
}

std::vector<Tour::Step> Tour::createSteps() {
    using Page = MainView::Page;
    return {{tr("This is a week's orders, checked against the tests on the left. A few rows are quarantined, and the "
                "delivery passes the gate."),
             [this] { view_.showPage(Page::Failures); }},
            {tr("A click on a test shows the rows that fail it. Hover over a marked cell for the reason. On the right "
                "are the failing values, and remedies."),
             [this] { inspectTest("in_set"); }},
            {tr("Change a bound on the right: the marks, the counts and the verdict update as you type. Every change "
                "can be undone."),
             [this] {
                 inspectTest("range");
                 view_.showPage(Page::Column);
             }},
            {tr("Select a row to see each test's result. A duplicate is shown beside the row that was kept."),
             [this] {
                 inspectTest("unique");
                 view_.showPage(Page::Row);
                 if (context_.selection.getRows()->size() > 0)
                     context_.selection.setRow(context_.selection.getRows()->at(0));
             }},
            {tr("The week is now recorded in the suite's history. The green band is how far its row count may drift."),
             [this] {
                 context_.selection.setFilter(Selection::Filter::All);
                 view_.showPage(Page::History);
                 files_.recordRun();
             }},
            {tr("Next week's file, under the same suite: more rows are bad than the gate allows, so the delivery is "
                "blocked. Export saves them, each with its reason."),
             [this] { files_.checkDelivery(context_.document.getPath().parent_path() / "week-2.csv"); }}};
}

void Tour::showStep(std::size_t index) {
    const std::vector<Step> steps = createSteps();
    steps[index].action();
    const BarNotice::Button next{tr("Next"), [this, index] { showStep(index + 1); }};
    const BarNotice::Button last{tr("Export…"), [this] {
                                     notices_.removeNotice("tour");
                                     emit exportRequested();
                                 }};
    notices_.postNotice({tr("Step %1 of %2. %3").arg(index + 1).arg(steps.size()).arg(steps[index].text),
                         StatusColor::Accent,
                         {index + 1 < steps.size() ? next : last},
                         "tour"});
}

}  // namespace rowgate::ui
