# Model-made invoices as an accounting program exports them. Title rows and the separator are detected.
rowgate: 1
name: european-export
table: rechnungen.csv
tier: silver
read: {skip_last_rows: 1}  # The total row.
schema:
  columns:
    - {name: Rechnung, nullable: false}
    - {name: Datum, type: date, format: DD.MM.YYYY, nullable: false}
    - {name: PLZ}  # Text, so that 01067 keeps its leading zero.
    - {name: Ort}
    - {name: Betrag, type: decimal, decimal_mark: ",", thousands: ["."], symbols: [€], negatives: [trailing_minus]}
    - {name: Bezahlt, type: boolean, true_values: [ja], false_values: [nein]}
    - {name: Bemerkung}
tests:
  - {kind: unique, columns: [Rechnung]}
  - {kind: pattern, column: PLZ, regex: '[0-9]{5}'}
  - {kind: range, column: Betrag, min: 0, action: warn, description: A credit note is worth a look.}
gate: {max_bad_rows: 3%}
