class Exporter
  REGISTRY = {}

  def self.inherited(sub)
    super
    REGISTRY[sub.name.sub(/Exporter\z/, "").gsub(/([a-z])([A-Z])/, '\1_\2').downcase.to_sym] = sub
  end

  def self.for(kind) = REGISTRY.fetch(kind).new
  def export(rows) = raise(NotImplementedError, "#{self.class} must implement #{__method__}")
end

class CsvExporter < Exporter
  def export(rows) = [rows.first.keys, *rows.map(&:values)].map { _1.join(",") }.join("\n")
end

class PlainTableExporter < Exporter
  def export(rows)
    widths = rows.map { |r| r.values.map { |v| v.to_s.size } }.transpose.map(&:max)
    rows.map { |r| r.values.zip(widths).map { |v, w| v.to_s.center(w + 2) }.join("|") }.join("\n")
  end
end

class PdfExporter < Exporter; end

rows = [{ id: 1, name: "Ada" }, { id: 200, name: "Grace" }]
%i[csv plain_table pdf xml].each do |kind|
  puts Exporter.for(kind).export(rows)
rescue NotImplementedError, KeyError => e
  puts "#{e.class}: #{e.message}"
end
p Exporter.subclasses.map(&:name).sort
