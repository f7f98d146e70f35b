import { adoptStyles } from '../../browser/elements.ts';
import css from '../../styles/calculator.css?inline';

adoptStyles(css);
