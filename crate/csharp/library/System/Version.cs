namespace System;

public sealed partial class Version : IComparable<Version>, IEquatable<Version>
{
    public Version(int major, int minor)
    {
        if ((major | minor) < 0) ThrowHelper.Negative(major < 0 ? "major" : "minor");
        Major = major;
        Minor = minor;
    }

    public Version(int major, int minor, int build) : this(major, minor)
    {
        if (build < 0) ThrowHelper.Negative("build");
        Build = build;
    }

    public Version(int major, int minor, int build, int revision) : this(major, minor, build)
    {
        if (revision < 0) ThrowHelper.Negative("revision");
        Revision = revision;
    }

    public Version(string version)
    {
        Version parsed = Parse(version);
        (Major, Minor, Build, Revision) = (parsed.Major, parsed.Minor, parsed.Build, parsed.Revision);
    }

    public static Version Parse(string input) => Read(input ?? throw new ArgumentNullException("input"), true);
    public static Version Parse(ReadOnlySpan<char> input) => Read(input, true);
    public static bool TryParse(string input, out Version result) => (result = Read(input, false)) is not null;
    public static bool TryParse(ReadOnlySpan<char> input, out Version result) =>
        (result = Read(input, false)) is not null;

    [MethodImpl(MethodImplOptions.NoInlining)]
    private static Version Read(ReadOnlySpan<char> input, bool throws)
    {
        int dots = 0;
        foreach (char letter in input) dots += letter == '.' ? 1 : 0;
        if (dots is 0 or > 3)
            return !throws ? null
                : throw new ArgumentException("Version string portion was too short or too long.", "input");
        Span<int> parts = stackalloc int[4];
        for (int i = 0; i <= dots; i++)
        {
            ReadOnlySpan<char> part = i < dots ? input.Slice(0, input.IndexOf('.')) : input;
            if (i < dots) input = input.Slice(part.Length + 1);
            if (int.TryParse(part, out parts[i]) && parts[i] >= 0) continue;
            if (!throws) return null;
            int.Parse(part);
            ThrowHelper.Negative(i < 2 ? "input" : i == 2 ? "build" : "revision");
        }
        return dots == 1 ? new Version(parts[0], parts[1])
            : dots == 2 ? new Version(parts[0], parts[1], parts[2])
            : new Version(parts[0], parts[1], parts[2], parts[3]);
    }

    public int Major { get; }
    public int Minor { get; }
    public int Build { get; } = -1;
    public int Revision { get; } = -1;

    public int CompareTo(Version value) =>
        value is null ? 1
        : Major != value.Major ? Major.CompareTo(value.Major)
        : Minor != value.Minor ? Minor.CompareTo(value.Minor)
        : Build != value.Build ? Build.CompareTo(value.Build)
        : Revision.CompareTo(value.Revision);

    public bool Equals(Version obj) =>
        obj is not null && Major == obj.Major && Minor == obj.Minor && Build == obj.Build && Revision == obj.Revision;
    public override bool Equals(object obj) => Equals(obj as Version);
    public override int GetHashCode() =>
        (Major & 15) << 28 | (Minor & 255) << 20 | (Build & 255) << 12 | Revision & 4095;
    public static bool operator ==(Version v1, Version v2) => v1 is null ? v2 is null : v1.Equals(v2);
    public static bool operator !=(Version v1, Version v2) => !(v1 == v2);
    public static bool operator <(Version v1, Version v2) => v1 is null ? v2 is not null : v1.CompareTo(v2) < 0;
    public static bool operator <=(Version v1, Version v2) => v1 is null || v1.CompareTo(v2) <= 0;
    public static bool operator >(Version v1, Version v2) => v2 < v1;
    public static bool operator >=(Version v1, Version v2) => v2 <= v1;

    public override string ToString() => ToString(FieldCount);
    private int FieldCount => Build < 0 ? 2 : Revision < 0 ? 3 : 4;

    public string ToString(int fieldCount)
    {
        if ((uint)fieldCount > FieldCount)
            throw new ArgumentException("Argument must be between 0 and " + FieldCount + ".", "fieldCount");
        bool before = Runtime.Host.SetUncounted(true);
        string text = string.Join('.', new[] { Major, Minor, Build, Revision }[..fieldCount]);
        Runtime.Host.SetUncounted(before);
        return new string(text.AsSpan());
    }
}
