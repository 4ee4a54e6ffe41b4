# The local zone is UTC. A time is whole seconds and a small rest, so that the estimates keep their digits.
class Time
  def self.now = at(1_767_225_600) + __seconds
  def self.at(seconds, *more) = !more.empty? ? __unsupported("This way of making a Time") : allocate.__set(:@__whole, 0).__set(:@__rest, 0) + seconds
  def self.utc(*parts) = new(*parts).utc
  alias gm utc
  def initialize(year = nil, month = 1, day = 1, hour = 0, minute = 0, second = 0, *more)
    return (@__whole, @__rest = 1_767_225_600, __seconds) unless year
    __unsupported("This way of making a Time") unless more.empty? && [year, month, day, hour, minute, second].all?(Integer) && month.between?(1, 12)
    year -= 1 if month < 3
    days = year * 365 + year / 4 - year / 100 + year / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day - 719_469
    @__whole, @__rest = ((days * 24 + hour) * 60 + minute) * 60 + second, 0
  end
  def to_f = @__whole + @__rest.to_f
  def to_i = @__whole + @__rest.floor
  def +(seconds) = Integer === seconds ? dup.__set(:@__whole, @__whole + seconds) : dup.__set(:@__rest, @__rest + seconds)
  def -(other) = Time === other ? (@__whole - other.__get(:@__whole) + (@__rest - other.__get(:@__rest))).to_f : self + -other
  def <=>(other) = Time === other ? self - other <=> 0 : nil
  def eql?(other) = self == other
  def hash = to_f.hash
  def utc = __set(:@__is_utc, true)
  def utc? = @__is_utc || false
  def year = __date[0]
  def month = __date[1]
  alias mon month
  def day = __date[2]
  alias mday day
  def hour = to_i / 3600 % 24
  def min = to_i / 60 % 60
  def sec = to_i % 60
  def wday = (to_i / 86_400 + 4) % 7
  def to_s = strftime(utc? ? "%F %T UTC" : "%F %T %z").__encoded(:ascii)
  def inspect = @__rest == 0 ? to_s : __unsupported("Inspecting a Time with a fraction of a second")
  def strftime(template)
    months = %w[January February March April May June July August September October November December]
    days = %w[Sunday Monday Tuesday Wednesday Thursday Friday Saturday]
    last_match = $~
    template.gsub(/%-?./) do |code|
      number = { "m" => month, "d" => day, "H" => hour, "I" => (hour - 1) % 12 + 1, "M" => min, "S" => sec, "y" => year % 100 }[code[-1]]
      next format(code.size > 2 ? "%d" : "%02d", number) if number
      next strftime(code == "%F" ? "%Y-%m-%d" : "%H:%M:%S") if code == "%F" || code == "%T"
      words = { "%Y" => year, "%B" => months[month - 1], "%b" => months[month - 1][0, 3], "%A" => days[wday], "%a" => days[wday][0, 3],
                "%p" => hour < 12 ? "AM" : "PM", "%z" => "+0000", "%%" => "%" }
      words[code] || __unsupported("`#{code}` in `strftime`")
    end.tap { $~ = last_match }
  end
end

module Helpers
  def __date
    era, day = (to_i / 86_400 + 719_468).divmod(146_097)
    year = (day - day / 1460 + day / 36_524 - day / 146_096) / 365
    day -= 365 * year + year / 4 - year / 100
    month = (5 * day + 2) / 153
    [era * 400 + year + (month < 10 ? 0 : 1), (month + 2) % 12 + 1, day - (153 * month + 2) / 5 + 1]
  end
end
