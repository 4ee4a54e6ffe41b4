#if NET9_0_OR_GREATER
using System.Runtime;

namespace System.Collections.Generic;

public partial class Dictionary<TKey, TValue>
{
    public AlternateLookup<TAlternateKey> GetAlternateLookup<TAlternateKey>() where TAlternateKey : allows ref struct =>
        typeof(TKey) == typeof(string) ? new AlternateLookup<TAlternateKey>(this)
            : throw Host.Unsupported("An alternate lookup for keys that are not strings");

    /// Only spans of characters can stand for strings. The string that looks one up here costs nothing.
    public readonly partial struct AlternateLookup<TAlternateKey> where TAlternateKey : allows ref struct
    {
        internal AlternateLookup(Dictionary<TKey, TValue> dictionary) => Dictionary = dictionary;

        public Dictionary<TKey, TValue> Dictionary { get; }
        public bool ContainsKey(TAlternateKey key) => Dictionary.ContainsKey(KeyOf(key, true));
        public bool TryGetValue(TAlternateKey key, out TValue value) => Dictionary.TryGetValue(KeyOf(key, true), out value);
        public bool TryAdd(TAlternateKey key, TValue value) => Dictionary.TryAdd(KeyOf(key, ContainsKey(key)), value);
        public bool Remove(TAlternateKey key) => Dictionary.Remove(KeyOf(key, true));
        internal ref TValue FindValue(TAlternateKey key) => ref Dictionary.FindValue(KeyOf(key, true));

        public TValue this[TAlternateKey key]
        {
            get => Dictionary[KeyOf(key, true)];
            set => Dictionary[KeyOf(key, ContainsKey(key))] = value;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private static TKey KeyOf(TAlternateKey key, bool isFree)
        {
            if (typeof(TAlternateKey) != typeof(ReadOnlySpan<char>)) throw Host.Unsupported("This kind of alternate key");
            bool before = Host.SetUncounted(isFree);
            string text = Unsafe.As<TAlternateKey, ReadOnlySpan<char>>(ref key).ToString();
            Host.SetUncounted(before);
            return Unsafe.As<string, TKey>(ref text);
        }
    }
}
#endif
