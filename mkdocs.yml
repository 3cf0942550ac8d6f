# Most courses need only course.yml, whose choices are applied on top of this file.
site_name: Gradient Boosting
site_description: An interactive course on gradient boosting, with real numpy in your browser.
site_url: !ENV [SITE_URL, ""]

nav:
  - Home: index.md
  - Learn it:
      - why.md
      - examples/by-hand.md
      - derivation.md
      - examples/shrinkage.md
      - losses.md
      - examples/classification.md
      - myths.md
      - recap.md
  - Pass the exam:
      - readiness.md
      - solve.md
      - examples/adaboost.md
      - examples/multiclass.md
      - connections/xgboost-and-lightgbm.md
      - written-answers.md
      - cards.md
      - self-test.md
      - practice.md
      - derive.md
      - exam.md
      - homework.md
  - Use it on real data:
      - applied/when-to-boost.md
      - applied/validation.md
      - applied/categories-and-gaps.md
      - applied/tuning.md
      - applied/imbalance.md
      - applied/explaining.md
      - playground.md
      - applied/interview.md
  - Go further:
      - Overview: connections/index.md
      - connections/decision-trees.md
      - connections/random-forests.md
      - connections/bias-variance.md
      - connections/gradient-descent.md
      - connections/early-stopping.md
      - connections/fast-trees.md
      - connections/lightgbm-and-catboost.md
      - questions.md
      - build-it.md
  - For teachers:
      - lectures.md
      - handout.md
      - marking.md
      - worksheets.md
      - Manual:
          - guide/index.md
          # For the instructor.
          - guide/quick-start.md
          - guide/teaching.md
          - guide/deploying.md
          - guide/lecturing.md
          - guide/homework.md
          - guide/assessment.md
          - guide/studying.md
          - guide/cards.md
          - guide/solver.md
          - guide/playground.md
          - guide/tables.md
          - guide/progress.md
          # For the user of gbm_pure.
          - guide/library.md
          - guide/api.md
          - guide/benchmarks.md
          # For the contributor.
          - guide/lessons.md
          - guide/extending.md
          - guide/architecture.md
          - guide/testing.md
          - guide/credits.md

plugins:
  - i18n:
      languages:
        - locale: en
          name: English
          default: true
        - locale: hi-Latn
          name: Hinglish
          site_description: Gradient boosting ka interactive course, browser mein asli numpy ke saath.
          nav_translations:
            Learn it: Samjho
            Pass the exam: Exam nikalo
            Use it on real data: Real data par chalao
            Go further: Aur aage
            For teachers: Teachers ke liye
            Overview: Ek nazar mein
            Manual: Manual (English mein)

theme:
  name: material
  custom_dir: site_src/overrides
  font: false
  logo: assets/logo.svg
  favicon: assets/logo.svg
  features:
    - navigation.instant
    - navigation.footer
    - content.code.copy
    - content.tabs.link
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: { icon: material/weather-night, name: Dark theme }
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: { icon: material/weather-sunny, name: Light theme }

markdown_extensions:
  - admonition
  - attr_list
  - def_list
  - md_in_html
  - toc: { permalink: true, toc_depth: 2 }
  - pymdownx.arithmatex: { generic: true }
  - pymdownx.details
  - pymdownx.highlight
  - pymdownx.snippets: { base_path: !relative $config_dir, check_paths: true, dedent_subsections: true }
  - pymdownx.superfences
  - pymdownx.tabbed: { alternate_style: true }

validation:
  anchors: warn
  unrecognized_links: warn
  absolute_links: warn

hooks: [site_src/build/hook.py]
watch: [gbm_pure, site_src]
