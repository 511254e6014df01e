<?php

/**
 * Plugin Name: Castling Lab
 * Description: Chess diagrams, boards, questions, lessons and quizzes that explain castling.
 * Version: 0.1.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: GPL-3.0-or-later
 * License URI: https://www.gnu.org/licenses/gpl-3.0.html
 */

declare(strict_types=1);

namespace CastlingLab;

defined('ABSPATH') || exit;

require_once __DIR__ . '/elements.php';

add_action('init', function (): void {
    // An upgrade must not meet a cached script of the release before it.
    $version = (string) filemtime(__DIR__ . '/widget/castling-lab.js');
    wp_register_script('castling-lab', scriptAddress(), [], $version);
    wp_register_style('castling-lab', plugins_url('widget/castling-lab.css', __FILE__), [], $version);
    $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
    wp_register_script('castling-lab-block', plugins_url('block.js', __FILE__), $needs, $version);
    register_block_type('castling-lab/widget', [
        'api_version' => 2,
        'editor_script' => 'castling-lab-block',
        'attributes' => ['values' => ['type' => 'string', 'default' => '']],
        'supports' => ['align' => ['left', 'center', 'right', 'wide'], 'html' => false],
        'render_callback' => __NAMESPACE__ . '\block',
    ]);
    foreach (tags() as $tag) {
        add_shortcode($tag, __NAMESPACE__ . '\shortcode');
    }
});

add_action('enqueue_block_editor_assets', function (): void {
    $settings = words() + ['script' => add_query_arg('ver', wp_scripts()->query('castling-lab')->ver, scriptAddress())];
    $script = 'window.castlingLab = ' . wp_json_encode($settings, JSON_HEX_TAG);
    wp_add_inline_script('castling-lab-block', $script, 'before');
});

// In the head where that can be known, so that the text below a figure does not jump.
add_action('wp_enqueue_scripts', function (): void {
    if (is_singular() && preg_match('/[[<]castling-|wp:castling-lab/', get_queried_object()->post_content ?? '')) {
        enqueue();
    }
});

add_filter('the_content', function (string $content): string {
    if (strpos($content, '<castling-') !== false) {
        enqueue();
    }
    return $content;
}, 20);

add_filter('script_loader_tag', function (string $tag, string $handle, string $address): string {
    if ($handle !== 'castling-lab') {
        return $tag;
    }
    $credits = esc_url(plugins_url('widget/CREDITS.txt', __FILE__));
    $source = sourceAddress() ? ' Source: ' . esc_url(sourceAddress()) : '';
    $script = wp_get_script_tag(['type' => 'module', 'src' => $address]);
    return "<!-- Castling Lab, GPL-3.0-or-later. Credits: $credits$source -->\n$script";
}, 10, 3);

add_action('after_plugin_row_' . plugin_basename(__FILE__), function (): void {
    if (!sourceAddress()) {
        $notice = '<div class="notice inline notice-info"><p>' . esc_html(words()['needsSource']) . '</p></div>';
        echo '<tr class="active"><td colspan="4">' . $notice . '</td></tr>';
    }
});

// Curly quotes and long dashes would spoil a game's tags and its 0-0.
add_filter('no_texturize_shortcodes', function (array $others): array {
    return [...$others, 'castling-figure', 'castling-board', 'castling-question'];
});
add_filter('no_texturize_tags', fn (array $others): array => array_merge($others, tags()));

// An Author may write the elements themselves, too.
add_filter('wp_kses_allowed_html', function (array $allowed, $context): array {
    foreach ($context === 'post' ? tags() : [] as $tag) {
        $allowed[$tag] = array_fill_keys(attributesOf($tag), true);
    }
    return $allowed;
}, 10, 2);

// Before WordPress takes whatever looks like a tag out of an Author's post.
add_filter('content_save_pre', __NAMESPACE__ . '\protectGames', 9);

function scriptAddress(): string
{
    return plugins_url('widget/castling-lab.js', __FILE__);
}

function enqueue(): void
{
    wp_enqueue_script('castling-lab');
    wp_enqueue_style('castling-lab');
}

/** The archive is too large to be in this plug-in, so the site's owner uploads it, and again after an upgrade. */
function sourceAddress(): string
{
    $query = ['post_type' => 'attachment', 'post_mime_type' => 'application/zip', 'title' => 'castling-lab-source'];
    foreach (get_posts($query) as $file) {
        if (user_can($file->post_author, 'activate_plugins') && get_post_timestamp($file) >= filemtime(__FILE__)) {
            return (string) wp_get_attachment_url($file->ID);
        }
    }
    return '';
}

function words(): array
{
    $own = __DIR__ . '/words/' . substr(get_user_locale(), 0, 2) . '.json';
    return wp_json_file_decode(file_exists($own) ? $own : __DIR__ . '/words/en.json', ['associative' => true]);
}
