<?php

// From a shortcode or a block to an element.

declare(strict_types=1);

namespace CastlingLab;

function attributesByKind(): array
{
    static $all;
    return $all ??= wp_json_file_decode(__DIR__ . '/attributes.json', ['associative' => true]);
}

function tags(): array
{
    return array_map(fn (string $kind): string => "castling-$kind", array_keys(attributesByKind()));
}

function attributesOf(string $tag): array
{
    return [...attributesByKind()[substr($tag, strlen('castling-'))], 'pieces', 'lang', 'id', 'class'];
}

/** A game goes into an attribute, where no later filter adds paragraphs or smileys to it. */
function element(string $tag, array $values, string $children = ''): string
{
    enqueue();
    $written = '';
    foreach (array_intersect_key($values, array_flip(attributesOf($tag))) as $name => $value) {
        $text = htmlspecialchars(is_string($value) ? $value : '', ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
        $written .= " $name=\"" . strtr($text, ['[' => '&#91;', ']' => '&#93;', "\n" => '&#10;']) . '"';
    }
    return "<$tag$written>$children</$tag>";
}

/** The editor has written its lines as HTML. */
function plainText(string $html): string
{
    $lines = preg_replace('#<br\s*/?>\n?|</p>#i', "\n", $html);
    $text = preg_replace('#</?(p|a|code|b|strong|i|em|span|mark)\b[^<>]*>#i', '', $lines);
    return trim(html_entity_decode($text, ENT_QUOTES | ENT_HTML5));
}

/** @param array|string $given WordPress passes '' where there are no attributes. */
function shortcode($given, ?string $content, string $tag): string
{
    [$values, $content] = [[], (string) $content];
    foreach ($given ?: [] as $name => $value) {
        // A switch, such as demo, has no value.
        $values += is_int($name) ? [$value => ''] : [$name => html_entity_decode($value, ENT_QUOTES | ENT_HTML5)];
    }
    // One with no end has swallowed the text up to the end of the next.
    if (strpos($content, "[$tag") !== false) {
        return element($tag, $values) . do_shortcode($content . "[/$tag]");
    }
    if ($tag === 'castling-quiz') {
        preg_match_all('/' . get_shortcode_regex(['castling-question']) . '/', $content, $questions);
        return element($tag, $values, do_shortcode(implode($questions[0])));
    }
    $text = plainText($content);
    $name = isFen($text) && !isset($values['fen']) ? 'fen' : 'pgn';
    return element($tag, $values + ($text === '' ? [] : [$name => $text]));
}

/** block.ts writes its values. */
function block(array $attributes): string
{
    $given = (array) json_decode(rawurldecode($attributes['values']), true);
    $values = array_filter($given, fn ($value): bool => is_string($value) && trim($value) !== '');
    $kind = $values['element'] ?? '';
    $tag = isset(attributesByKind()[$kind]) ? "castling-$kind" : 'castling-figure';
    if (isFen($values['pgn'] ?? '')) {
        $values = ['fen' => $values['pgn']] + array_diff_key($values, ['pgn' => true]);
    }
    $size = $tag === 'castling-figure' ? ['style' => 'display:grid;justify-items:center'] : [];
    return '<div ' . get_block_wrapper_attributes($size) . '>' . element($tag, $values) . '</div>';
}

/** Either attribute reads either text, but `fen` is drawn before the rest of the widget has loaded. */
function isFen(string $text): bool
{
    return preg_match('#^\w+(/\w+){7}( [\w -]+)?$#', $text) === 1;
}

/** Inside our shortcodes, writes each `<` as an entity unless it begins a tag that WordPress would keep. */
function protectGames(?string $content): ?string
{
    $kept = implode('|', array_map('preg_quote', array_keys(wp_kses_allowed_html('post'))));
    $escape = fn (array $found): string => preg_replace("#<(?!/?(?:$kept)[\s/>]|!--)#", '&lt;', $found[0]);
    $pattern = '#\[(' . implode('|', tags()) . ')\b(?:[^[]++|\[(?!/?castling-))*+\[/\1\]#';
    return $content ? preg_replace_callback($pattern, $escape, $content) ?? $content : $content;
}
