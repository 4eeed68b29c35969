#include "ui/results/verdict_banner.h"

#include <QBoxLayout>

#include "ui/common/text.h"
#include "ui/dialogs/connection_dialog.h"

namespace rowgate::ui {

VerdictBanner::VerdictBanner(EditorContext& context)
    : context_(context), heading_(createHeading({}, 1.2)), detail_(createLabel()) {
    heading_->setWordWrap(false);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    progress_->setFixedWidth(160);
    progress_->setAccessibleName(tr("Progress"));
    QBoxLayout* layout = createHBox({icon_, heading_, detail_, progress_, button_});
    layout->setContentsMargins(14, 4, 10, 5);
    layout->setSpacing(12);
    layout->setStretch(2, 1);
    setLayout(layout);
    detail_->setMinimumHeight(2 * fontMetrics().lineSpacing() + 4);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(button_, &QPushButton::clicked, this, [this] {
        const std::function<void()> action = action_;  // Copied, because the call may reassign `action_`.
        action();
    });
    connect(&context.document, &Document::changed, this, &VerdictBanner::refresh);
    connect(&context.session, &Session::stateChanged, this, &VerdictBanner::refresh);
    connect(&context.findings, &FindingCache::changed, this, [this] {
        if (context_.session.hasVerdict()) refresh();
    });
}

void VerdictBanner::showStatus(StatusColor color, const QString& heading, const QString& detail, const QString& button,
                               std::function<void()> action) {
    setColor(color);
    icon_->setIcon(getStatusIcon(color));
    heading_->setText(heading);
    detail_->setText(detail);
    setAccessibleName(heading);
    setAccessibleDescription(detail);
    button_->setText(button);
    button_->setHidden(button.isEmpty());
    action_ = std::move(action);
}

void VerdictBanner::showError() {
    Session& session = context_.session;
    const Error::Cause cause = session.getErrors().front().cause;
    const auto rerun = [&session] { session.rerun(); };
    if (cause == Error::Cause::Cancelled) {
        showStatus(StatusColor::Muted, tr("Cancelled"), tr("There is no verdict. No file was changed."), tr("Run"),
                   rerun);
    } else if (cause == Error::Cause::Sheet && context_.document.getRoot()["read"]["sheet"].isBlank() &&
               Address::parse(session.getTablePath()).table.empty()) {
        showStatus(StatusColor::Accent, tr("Which table?"), tr("Choose one of the file's sheets or tables below."));
    } else if (cause == Error::Cause::Connection) {
        showStatus(StatusColor::Error, tr("No verdict"), toQString(session.getErrors()), tr("Enter the password…"),
                   [this, rerun, server = session.getErrors().front().file] {
                       askForPassword(this, Address::parse(server), rerun);
                   });
    } else {
        std::error_code ignored;
        const bool tableExists = isAddress(session.getTablePath()) || exists(session.getTablePath(), ignored);
        showStatus(
            StatusColor::Error, tr("No verdict"), toQString(session.getErrors()),
            tableExists ? tr("Try again") : tr("Choose the table…"),
            tableExists ? std::function<void()>(rerun) : [this] { emit tableRequested(); });
    }
}

Message VerdictBanner::describeFindings() const {
    const FindingCache& findings = context_.findings;
    if (findings.isBusy()) return Message::tr("Searching for findings…");
    if (findings.getStatus() != FindingCache::Status::Complete)
        return Message::tr("The search for findings did not finish.");
    const auto count = std::ssize(findings.getOpenFindings());
    return count == 0 ? Message::tr("There are no open findings.")
                      : Message::tr("%# [finding|findings] to review.", nullptr, count);
}

void VerdictBanner::showVerdict() {
    const RunResult& result = context_.session.getRun()->result;
    std::vector<Message> parts{Message::tr("%1.").arg(result.summary)};
    if (result.verdict == Verdict::Blocked || result.quarantined.size() == 0) parts.append_range(result.reasons);
    const bool hasFindings = !context_.findings.getOpenFindings().empty();
    if (context_.document.hasOwnTests()) {
        if (hasFindings && context_.findings.getStatus() == FindingCache::Status::Complete)
            parts.push_back(describeFindings());
        showStatus(toStatusColor(result.verdict), toQString(describe(result.verdict)), toQString(Message::join(parts)));
        return;
    }
    // A schema alone says little about the data, so passing it is not shown as a pass.
    const bool isPassed = toStatusColor(result.verdict) == StatusColor::Success;
    if (isPassed) {
        parts.front() = Message::tr("%# [row matches|rows match] the schema. Nothing else is checked.", nullptr,
                                    static_cast<std::int64_t>(context_.session.getRun()->getCleanRowCount()));
    } else {
        parts.push_back(Message::tr("There are no tests yet, so only the schema is checked."));
    }
    parts.push_back(describeFindings());
    const StatusColor findingsColor = hasFindings ? StatusColor::Warning : StatusColor::Accent;
    showStatus(isPassed ? findingsColor : toStatusColor(result.verdict),
               isPassed ? tr("No tests yet") : toQString(describe(result.verdict)), toQString(Message::join(parts)),
               hasFindings ? tr("Review the findings") : QString(), [this] { emit findingsRequested(); });
}

void VerdictBanner::refresh() {
    Session& session = context_.session;
    const auto& run = session.getRun();
    const auto rerun = [&session] { session.rerun(); };
    const auto requestTable = [this] { emit tableRequested(); };
    progress_->hide();
    if (!session.getErrors().empty() && !session.getTable() &&
        !session.getCorrections().getStateFor(session.getTablePath())->table.empty()) {
        showStatus(StatusColor::Error, tr("No verdict"), toQString(session.getErrors()), tr("Discard the corrections"),
                   [&session] { session.getCorrections().pushState(tr("Discard the corrections"), {}); });
    } else if (context_.document.hasMissingValues()) {
        showStatus(StatusColor::Accent, tr("Values needed"),
                   tr("The suite needs values that change with each delivery."), tr("Enter values…"),
                   [this] { emit valuesRequested(); });
    } else if (session.isTableChanged()) {
        showStatus(StatusColor::Warning, tr("The table has changed"),
                   tr("The table or a lookup was written to after it was checked, so these results are out of date."),
                   tr("Check it again"), rerun);
    } else if (!session.getErrors().empty()) {
        showError();
    } else if (session.getTablePath().empty()) {
        showStatus(StatusColor::Accent, tr("No table"),
                   tr("This suite names no table. Choose one, or drop it on the window."), tr("Choose the table…"),
                   requestTable);
    } else if (!context_.document.getErrors().empty() && !context_.document.getRoot()["schema"].isBlank()) {
        const SuiteDiagnostic& error = context_.document.getErrors().front();
        showStatus(StatusColor::Error, tr("No verdict"),
                   tr("The suite needs correcting. %1").arg(toQString(context_.document.getErrorAt(error.origin))),
                   error.origin == context_.selection.getItem().origin ? "" : tr("Show me"),
                   [this, origin = error.origin] { context_.selection.select({origin}); });
    } else if (session.hasVerdict()) {
        showVerdict();
    } else if (const Progress* progress = session.getProgress(); progress != nullptr && session.isStale()) {
        showStatus(StatusColor::Muted, tr("%1…").arg(toQString(progress->getLabel())),
                   run ? tr("Before the last change: %1.").arg(toQString(run->result.summary)) : "", tr("Cancel"),
                   [&session] { session.cancel(); });
        progress_->setValue(progress->getPercent());
        progress_->show();
    } else if (session.isStale()) {
        showStatus(StatusColor::Muted, tr("Reading…"), {});
    }
}

}  // namespace rowgate::ui
