class Version
  include Comparable
  PATTERN = /\A(?<major>\d+)\.(?<minor>\d+)(?:\.(?<patch>\d+))?(?:-(?<pre>\w+))?\z/
  attr_reader :parts, :pre

  def initialize(text)
    m = PATTERN.match(text) or raise ArgumentError, "bad version #{text.inspect}"
    @parts = m.values_at(:major, :minor, :patch).map(&:to_i)
    @pre = m[:pre]
  end

  def <=>(other)
    return unless other.is_a?(Version)
    (parts <=> other.parts).nonzero? || (pre.nil? ? 1 : 0) <=> (other.pre.nil? ? 1 : 0)
  end

  def to_s = [parts.join("."), pre].compact.join("-")
  alias inspect to_s
end

versions = %w[3.10 3.2.2 3.4.0-rc1 3.4 2.7.8].map { Version.new(_1) }
p versions.sort, versions.minmax
p Version.new("4.0").clamp(*versions.minmax)
p versions.group_by { _1.parts.first }.transform_values(&:max)
begin
  versions.first < 3
rescue ArgumentError => e
  puts e.message
end
