#include "model/discovery/deliveries.h"

#include <map>

#include "model/base/text.h"

namespace rowgate {
namespace {

/// The union of the columns of several deliveries. Repeated names are matched in order.
struct DeliveryColumns {
    std::vector<std::string> headers;
    /// For each delivery, its own position by position in `headers`.
    std::vector<std::map<std::size_t, std::size_t>> positions;

    explicit DeliveryColumns(std::span<const Table> deliveries) {
        std::map<std::pair<std::string, std::size_t>, std::size_t> positionByName;
        for (const Table& delivery : deliveries) {
            const Layout& layout = delivery.getLayout();
            std::map<std::string, std::size_t> countByName;
            positions.emplace_back();
            for (std::size_t position = 0; position < layout.getWidth(); ++position) {
                const std::string key = toNameKey(layout.getName(position));
                const auto [entry, isNew] = positionByName.try_emplace({key, countByName[key]++}, headers.size());
                if (isNew) headers.push_back(layout.headers[position]);
                positions.back()[entry->second] = position;
            }
        }
    }
};

/// Quotes every cell, so that no dialect is detected from the text and an empty row is not a blank line.
void appendQuotedCells(std::string& out, const std::vector<std::string_view>& cells) {
    for (const std::string_view cell : cells) (out += quoteSql(cell, '"')) += ',';
    out.back() = '\n';
}

void appendDelivery(File& file, const Table& delivery, const std::map<std::size_t, std::size_t>& positions,
                    std::size_t width, Progress& progress) {
    std::vector<std::string> outputs(delivery.getWorkerCount());
    const auto process = [&](std::size_t worker, Batch& batch) {
        std::vector<std::string_view> cells(width);
        for (const RowNumber number : batch.getRows()) {
            const Row row = readRow(batch.getBlock(), number, delivery.getLayout());
            for (const auto& [target, source] : positions) cells[target] = row.cells[source];
            appendQuotedCells(outputs[worker], cells);
        }
    };
    const auto deliver = [&](std::size_t worker) { file.append(std::exchange(outputs[worker], {})); };
    delivery.scan({Progress::Stage::Reading, process, deliver}, progress);
}

}  // namespace

CombinedDeliveries combineDeliveries(std::span<const Table> deliveries, Progress& progress) {
    const DeliveryColumns columns(deliveries);
    std::unique_ptr<File> file = File::createTemporary();
    std::string header;
    if (!columns.headers.empty()) appendQuotedCells(header, {columns.headers.begin(), columns.headers.end()});
    file->append(header);
    std::vector<bool> isInEveryDelivery(columns.headers.size(), true);
    for (std::size_t index = 0; index < deliveries.size(); ++index) {
        appendDelivery(*file, deliveries[index], columns.positions[index], columns.headers.size(), progress);
        for (std::size_t position = 0; position < columns.headers.size(); ++position) {
            if (!columns.positions[index].contains(position)) isInEveryDelivery[position] = false;
        }
    }
    const ReadOptions options{.delimiter = ',',
                              .quote = '"',
                              .headerRow = 1,
                              .multiline = true,
                              .backslashEscapes = false,
                              .rowNames = false};
    return {Table(std::make_shared<const Source>(deliveries.back().getSource().getPath(), std::move(file)), options,
                  progress, deliveries.back().getExecutionOptions()),
            std::move(isInEveryDelivery)};
}

}  // namespace rowgate
